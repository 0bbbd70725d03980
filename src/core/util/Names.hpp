#pragma once

#include "core/util/Table.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

template <class Enum>
using Named = Entry<Enum, std::string_view>;

/// An enum that appears in flags or files declares `namesOf(Enum)` beside itself: an array of
/// Named, in the order in which a player is offered them.
template <class Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

/// namesOf() for an enum that has a table of its own, in which each row has a `name`.
template <class Row, std::size_t Size, class Enum>
constexpr auto namesOfRows(const std::array<Row, Size>& table, Enum Row::* key) {
    std::array<Named<Enum>, Size> names{};
    std::ranges::transform(table, names.begin(),
                           [key](const Row& row) { return Named<Enum>{row.*key, row.name}; });
    return names;
}

template <NamedEnum Enum>
inline constexpr auto nameTable = namesOf(Enum{});

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value) {
    return lookUp(nameTable<Enum>, value);
}

template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    for (const Named<Enum>& entry : nameTable<Enum>) {
        if (entry.value == name) return entry.key;
    }
    return std::nullopt;
}

template <NamedEnum Enum>
constexpr auto allOf() {
    std::array<Enum, nameTable<Enum>.size()> values{};
    std::ranges::transform(nameTable<Enum>, values.begin(), &Named<Enum>::key);
    return values;
}

/// "a, b or c".
inline std::string joinedChoices(const std::vector<std::string>& words,
                                 std::string_view between = ", ",
                                 std::string_view beforeLast = " or ") {
    std::string choices;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) choices += i + 1 < words.size() ? between : beforeLast;
        choices += words[i];
    }
    return choices;
}

/// "easy, greedy or expert".
template <NamedEnum Enum>
std::string choicesOf(std::string_view between = ", ", std::string_view beforeLast = " or ") {
    std::vector<std::string> names;
    names.reserve(nameTable<Enum>.size());
    for (const Named<Enum>& entry : nameTable<Enum>) names.emplace_back(entry.value);
    return joinedChoices(names, between, beforeLast);
}

} // namespace gemline
