#pragma once

#include "core/grid/versus/VersusSession.hpp"
#include "core/row/RowSession.hpp"

#include <cstdint>
#include <optional>
#include <variant>

namespace gemline {

/// A rule set of Gem Row, or Versus.
enum class DuelKind : std::uint8_t { Classic, Arcade, Runs, Versus };

constexpr auto namesOf(DuelKind /*tag*/) {
    using enum DuelKind;
    return std::to_array<Named<DuelKind>>(
        {{Classic, "classic"}, {Arcade, "arcade"}, {Runs, "runs"}, {Versus, versusName}});
}

using DuelRules = std::variant<RowRules, VersusRules>;

/// Empty for Versus.
constexpr std::optional<RuleSet> ruleSetOf(DuelKind kind) {
    return fromName<RuleSet>(nameOf(kind));
}

inline DuelRules duelRulesFor(DuelKind kind) {
    const auto ruleSet = ruleSetOf(kind);
    return ruleSet ? DuelRules(rulesFor(*ruleSet)) : VersusRules{};
}

inline DuelKind duelKindOf(const DuelRules& rules) {
    const auto* row = std::get_if<RowRules>(&rules);
    return fromName<DuelKind>(row != nullptr ? nameOf(row->name) : versusName).value_or(DuelKind{});
}

using AnyDuel = std::variant<RowSession, VersusSession>;

inline const Duel& duelOf(const AnyDuel& game) {
    return *std::visit([](const Duel& any) { return &any; }, game);
}

inline DuelKind duelKindOf(const AnyDuel& game) {
    return std::visit([](const auto& any) { return duelKindOf(DuelRules(any.position().rules)); },
                      game);
}

} // namespace gemline
