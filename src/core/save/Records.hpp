#pragma once

#include "core/save/DuelRecord.hpp"
#include "core/save/TacticsRecord.hpp"
#include "core/save/format/Fields.hpp"
#include "core/save/format/SavedGame.hpp"
#include "core/system/Date.hpp"

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace gemline {

struct ScoreRecord {
    GameId id = 0;
    Variant variant;
    std::int64_t score = 0;
    int moves = 0;
    Date date;
    bool assisted = false;
    // 1.0.0 did not record these.
    std::int64_t par = 0;
    std::int64_t gems = 0;
    int stage = 0; ///< That the bar reached.
    int stars = 0;
    Feats feats{};
    // 1.1.0 did not record these, so what its games earned stays earned.
    bool gaveUp = false;
    bool earnsBadges = true;
    /// A Daily that was the first try in its own profile, and keeps its medal beside another's.
    bool stands = false;
    std::string unknownFields{};

    bool operator==(const ScoreRecord&) const = default;
};

// Whether one ending of a game is as good as another, and no more assisted.
bool outdoes(const DuelRecord& one, const DuelRecord& other);
bool outdoes(const ScoreRecord& one, const ScoreRecord& other);

struct SolvedPuzzle {
    int number = 0;
    bool assisted = false;
    GameId id = 0; ///< Of the game that solved it first. 1.0.0 did not record this.
    std::string unknownFields{};

    bool operator==(const SolvedPuzzle&) const = default;
};

/// Each list is in the order in which the games ended.
struct Records {
    OpenList<DuelRecord> duels{};
    OpenList<ScoreRecord> scores{};
    OpenList<SolvedPuzzle> puzzles{};
    TacticsRecord tactics{};
    std::set<Fingerprint> helped{}; ///< The deals and games on which help was taken.
    std::string unknownFields{};

    enum class Change : std::uint8_t {
        None,
        Added,
        Revised, ///< A score or a result that was there before is different now.
    };
    /// Enters all that `other` holds. Doing so twice changes nothing, so every change to the
    /// records is made this way, in memory and in storage alike.
    ///
    /// However often a game is undone or reloaded and ended again, it keeps its first unassisted
    /// ending and, if that is better, the best of the others, as assisted.
    Change merge(const Records& other);
    /// Hands the feats of each ending in `other` to the best here that outdoes it, as merge() does
    /// not. A game can be ended in two profiles, and the worse ending may have earned a badge.
    void inheritFrom(const Records& other);
    /// What to merge into `earlier`, from which these have grown, to make it the same.
    [[nodiscard]] Records changesSince(const Records& earlier) const;

    /// Scores, duels and solved puzzles.
    [[nodiscard]] int results() const;
    [[nodiscard]] bool holdsGame(GameId id) const;
    [[nodiscard]] std::optional<SolvedPuzzle> solved(int puzzle) const;
    /// The first that is unsolved, or 1 once all are solved.
    [[nodiscard]] int nextPuzzle() const;

    bool operator==(const Records&) const = default;
};

} // namespace gemline
