#pragma once

#include "core/Table.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gemline {

template <class Enum>
using Named = Entry<Enum, std::string_view>;

/// An enum that appears in flags or files declares `namesOf(Enum)` beside itself: an array of
/// Named, in the order in which a player is offered them.
template <class Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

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

/// "easy, greedy or expert".
template <NamedEnum Enum>
std::string choicesOf(std::string_view between = ", ", std::string_view beforeLast = " or ") {
    const auto& names = nameTable<Enum>;
    std::string choices(names.front().value);
    for (std::size_t i = 1; i < names.size(); ++i) {
        choices.append(i + 1 < names.size() ? between : beforeLast).append(names.at(i).value);
    }
    return choices;
}

} // namespace gemline
