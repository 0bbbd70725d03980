#pragma once

#include "core/save/SavedGame.hpp"
#include "core/system/Date.hpp"

#include <optional>
#include <string>
#include <vector>

namespace gemline {

enum class Result : std::uint8_t { Loss, Tie, Win };

constexpr auto namesOf(Result /*tag*/) {
    using enum Result;
    return std::to_array<Named<Result>>({{Loss, "loss"}, {Tie, "tie"}, {Win, "win"}});
}

/// A human's game against the computer.
struct DuelRecord {
    GameId id = 0;
    RuleSet rules = RuleSet::Classic;
    Opponent opponent = Opponent::Easy;
    Result result = Result::Loss;
    bool assisted = false;

    bool operator==(const DuelRecord&) const = default;
};

struct ScoreRecord {
    GameId id = 0;
    Mode mode = Mode::Classic;
    std::string variant;
    std::int64_t score = 0;
    int moves = 0;
    Date date;
    bool assisted = false;

    bool operator==(const ScoreRecord&) const = default;
};

struct SolvedPuzzle {
    int number = 0;
    bool assisted = false;

    bool operator==(const SolvedPuzzle&) const = default;
};

struct Records {
    std::vector<DuelRecord> duels;
    std::vector<ScoreRecord> scores;
    std::vector<SolvedPuzzle> puzzles;

    /// Enters a finished game once, however often it is undone and ended again. A later ending
    /// replaces the entry only if it is better, and never one that was earned unassisted.
    void enter(const Session& finished, Date date);

    /// The highest first; of equals, the earlier.
    [[nodiscard]] std::vector<ScoreRecord> highScores(Mode mode) const;
    [[nodiscard]] std::optional<SolvedPuzzle> solved(int puzzle) const;

    /// The first that is unsolved, or 1 once all are solved.
    [[nodiscard]] int nextPuzzle() const;

    bool operator==(const Records&) const = default;
};

std::string toDocument(Records records);

/// @throws FileError
Records parseRecords(std::string_view text, const std::filesystem::path& path);

} // namespace gemline
