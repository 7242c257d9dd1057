#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace shadery {

/// Holds many small nodes and frees them all at once, without running destructors.
class Arena {
public:
    template <typename Node>
    Node* make(const Node& node) {
        return std::construct_at(allocate<Node>(1), node);
    }

    template <typename Range, typename Node = std::remove_const_t<typename Range::value_type>>
    std::span<Node> copy(const Range& nodes) {
        Node* first = allocate<Node>(nodes.size());
        std::uninitialized_copy(nodes.begin(), nodes.end(), first);
        return {first, nodes.size()};
    }

    /// The memory that it holds.
    std::size_t bytes() const { return bytes_; }

private:
    template <typename Node>
    Node* allocate(std::size_t count) {
        constexpr std::size_t kAlignment = 8;
        static_assert(std::is_trivially_destructible_v<Node> && alignof(Node) <= kAlignment);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): a node may be a pointer.
        const std::size_t size = (count * sizeof(Node) + kAlignment - 1) / kAlignment * kAlignment;
        if (size > room_.size())
            addBlock(size);
        void* place = room_.data();
        room_ = room_.subspan(size);
        return static_cast<Node*>(place);
    }

    // Blocks of one small size come from memory that the process has, where growing ones would each be mapped anew.
    void addBlock(std::size_t least) {
        const std::size_t size = std::max(least, std::size_t{64} << 10);
        room_ = {blocks_.emplace_back(std::make_unique_for_overwrite<std::byte[]>(size)).get(), size};
        bytes_ += size;
    }

    std::vector<std::unique_ptr<std::byte[]>> blocks_;
    std::span<std::byte> room_;
    std::size_t bytes_ = 0;
};

} // namespace shadery
