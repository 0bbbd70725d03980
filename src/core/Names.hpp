#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace gemline {

/// An enum that appears in flags or files declares `namesOf(Enum)` beside itself, with one name
/// for each enumerator, in order.
template <class Enum>
concept NamedEnum = requires(Enum value) { namesOf(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    const auto names = namesOf(Enum{});
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

template <NamedEnum Enum>
constexpr auto allOf() {
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}

/// "easy, greedy or expert".
template <NamedEnum Enum>
std::string choicesOf() {
    const auto names = namesOf(Enum{});
    std::string choices(names.front());
    for (std::size_t i = 1; i < names.size(); ++i) {
        choices.append(i + 1 < names.size() ? ", " : " or ").append(names.at(i));
    }
    return choices;
}

} // namespace gemline
