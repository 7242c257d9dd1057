#include "ide/completion/members.h"

#include "ide/completion/builtins.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

namespace shadery::ide::completion {
namespace {

/// The names of a type's components, in each of the two ways to write them.
std::array<std::vector<std::string>, 2> componentNames(const ir::Type& type) {
    std::array<std::vector<std::string>, 2> names;
    const bool isMatrix = type.kind == ir::TypeKind::Matrix;
    for (int row = 0; row < type.rows; ++row) {
        for (int column = 0; column < type.columns; ++column) {
            names[0].push_back(isMatrix ? fmt::format("_m{}{}", row, column) : std::string(1, "xyzw"[column]));
            names[1].push_back(isMatrix ? fmt::format("_{}{}", row + 1, column + 1) : std::string(1, "rgba"[column]));
        }
    }
    return names;
}

// There are hundreds. So these are offered: what is typed, that with one or two more, and the runs such as `xyz`.
void offerSwizzles(const ir::Type& type, Offers& offers) {
    const bool isMatrix = type.kind == ir::TypeKind::Matrix;
    const std::string_view typed = offers.typed();
    const auto offer = [&](const std::string& label, std::size_t size, Rank rank) {
        if (size >= 1 && size <= 4 && label.starts_with(typed))
            offers.addDescribed(label, CompletionKind::Field, rank,
                                ir::vectorType(type.scalar, static_cast<int>(size))->name());
    };
    offers.markIncomplete();
    for (const std::vector<std::string>& names : componentNames(type)) {
        const std::size_t width = names.front().size();
        const std::size_t count = typed.size() / width;
        const std::string start(typed.substr(0, count * width));
        const auto isNamed = [&](std::size_t at) {
            return std::ranges::contains(names, start.substr(at * width, width));
        };
        if (count > 4 || !std::ranges::all_of(std::views::iota(0UZ, count), isNamed))
            continue;
        offer(start, count, Rank::Local);
        for (const std::string& name : names)
            offer(start + name, count + 1, Rank::Local);
        if (isMatrix)
            continue;
        for (std::size_t first = 0; first < names.size(); ++first) {
            std::string run;
            for (std::size_t size = 1; size <= 4 && (names.size() == 1 || first + size <= names.size()); ++size)
                offer(run += names[std::min(first + size, names.size()) - 1], size, Rank::OwnFile);
            for (const std::string& second : names)
                offer(start + names[first] + second, count + 2, Rank::Rare);
        }
    }
}

} // namespace

void offerFields(const Known& known, const ir::Type& type, Offers& offers) {
    for (const ir::Field& field : type.fields) {
        if (known.isPrivate(field.name, field.location))
            continue;
        offers.add(field.name, CompletionKind::Field, Rank::Local, [&](Completion& item) {
            const Declared declared{hlsl::Outline::Kind::Field, field.name, field.location, field.type};
            item.detail = known.declarationOf(declared);
            item.documentation = known.commentOf(declared);
        });
    }
    const std::string scope = std::string(type.structName) + "::";
    for (const Declared& declared : known.globals())
        if (declared.kind == hlsl::Outline::Kind::Function && declared.name.starts_with(scope))
            known.offer(declared.name.substr(scope.size()), declared, Rank::OwnFile, offers);
}

void offerMembers(Known& known, Offers& offers) {
    const ir::Type& type = known.objectType();
    if (type.isNumeric())
        return offerSwizzles(type, offers);
    if (type.kind == ir::TypeKind::Struct)
        return offerFields(known, type, offers);
    if (type.kind == ir::TypeKind::Array)
        return offers.addDescribed("Length", CompletionKind::Field, Rank::Language, "uint");
    if (type.kind == ir::TypeKind::LegacySampler)
        return;
    for (const hlsl::MethodForm& method : hlsl::methodFormsOf(type, known.module())) {
        if (method.row->access == ir::Access::Length)
            offers.addDescribed(method.row->name, CompletionKind::Field, Rank::Rare, method.result->name());
        else
            offers.addDescribed(method.row->name, CompletionKind::Method, Rank::Language, formOf(method).label);
    }
}

} // namespace shadery::ide::completion
