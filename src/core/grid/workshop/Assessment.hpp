#pragma once

#include "core/grid/rules/Level.hpp"
#include "core/grid/workshop/HeatMap.hpp"
#include "core/util/Names.hpp"
#include "core/util/Steps.hpp"

#include <cstdint>
#include <optional>
#include <vector>

// Rating a level while it is drawn: less exactly than rate() does, but in steps of a millisecond or
// two, and in a bounded number of them. The level must have no fault.
namespace gemline {

enum class Difficulty : std::uint8_t { Easy, Medium, Hard, Fiendish };

constexpr auto namesOf(Difficulty /*tag*/) {
    using enum Difficulty;
    return std::to_array<Named<Difficulty>>(
        {{Easy, "easy"}, {Medium, "medium"}, {Hard, "hard"}, {Fiendish, "fiendish"}});
}

/// The games that one bot has finished.
struct BotResults {
    int games = 0;
    std::vector<std::int64_t> scoresOfWins{};
    std::vector<int> movesOfWins{};

    /// Empty if the work ran out before its first game ended.
    [[nodiscard]] std::optional<int> percentWon() const;
};

struct Assessment {
    HeatMap heat; ///< Of the casual bot's games.
    BotResults random{};
    BotResults casual{};
    BotResults hint{};

    /// By how often the casual bot wins.
    [[nodiscard]] Difficulty difficulty() const;
};

/// A thorough one plays four times the games.
enum class Effort : std::uint8_t { Quick, Thorough };

Steps<Assessment> assessInSteps(const Level& level, Effort effort);

struct Tuning {
    /// Empty if the casual bot wins too seldom, however many moves it has.
    std::optional<int> moveLimit;
    StarScores stars{};
    /// At that limit. One move can decide so many games that no limit gives the one wanted.
    Difficulty reached = Difficulty::Fiendish;
};

Steps<Tuning> tuneInSteps(const Level& level, Difficulty wanted);

} // namespace gemline
