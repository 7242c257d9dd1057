#include "lang/hlsl/preprocess/symbol.h"

#include "base/arena.h"

#include <array>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace shadery::hlsl {
namespace {

class SymbolTable {
public:
    SymbolTable() {
        symbols_.reserve(kChunkSize);
        for (const std::string_view text : kKnownSpellings)
            intern(text);
    }

    Symbol intern(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        if (const auto found = symbols_.find(text); found != symbols_.end())
            return found->second;
        const auto index = static_cast<std::uint32_t>(symbols_.size());
        std::unique_ptr<Chunk>& chunk = chunks_.at(index / kChunkSize);
        if (!chunk)
            chunk = std::make_unique<Chunk>();
        const std::string_view stored(texts_.copy(text));
        (*chunk)[index % kChunkSize] = stored;
        return symbols_[stored] = Symbol{index};
    }

    // Needs no lock: a chunk never moves, and whoever holds a symbol got it after its entry was written.
    std::string_view spelling(Symbol symbol) const {
        const std::uint32_t index = std::to_underlying(symbol);
        return (*chunks_[index / kChunkSize])[index % kChunkSize];
    }

    std::size_t size() {
        const std::scoped_lock lock(mutex_);
        return symbols_.size();
    }

private:
    static constexpr std::uint32_t kChunkSize = 8192;
    using Chunk = std::array<std::string_view, kChunkSize>;

    std::mutex mutex_;
    Arena texts_;
    std::unordered_map<std::string_view, Symbol> symbols_;
    std::array<std::unique_ptr<Chunk>, kChunkSize> chunks_;
};

SymbolTable& symbolTable() {
    static SymbolTable table;
    return table;
}

} // namespace

Symbol intern(std::string_view text) {
    return symbolTable().intern(text);
}

std::string_view spelling(Symbol symbol) {
    return symbolTable().spelling(symbol);
}

std::size_t symbolCount() {
    return symbolTable().size();
}

} // namespace shadery::hlsl
