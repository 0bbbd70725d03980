#pragma once

#include "core/row/coach/Reason.hpp"
#include "core/row/coach/RulesOfThumb.hpp"
#include "core/util/Entropy.hpp"
#include "core/util/Range.hpp"
#include "core/util/Steps.hpp"

#include <vector>

namespace gemline {

inline constexpr Range<int> tacticLevels{1, 3};

/// A one-move problem, with seat one to move.
struct Tactic {
    RowPosition position;
    MoveChances chances;
    /// A wrong move, against which the solution is explained: the one that gains most, or else the
    /// one that the player once made here.
    RowMove decoy;
    bool isOwnMistake = false;

    [[nodiscard]] RowMove solution() const { return chances.best().move; }

    /// For reasonFor(), and to show both moves. @throws std::out_of_range for an illegal move.
    [[nodiscard]] MoveVerdict judge(RowMove answer) const {
        return judgeMove(position, answer, chances);
    }

    /// What a legal move loses against the solution.
    [[nodiscard]] Chance costOf(RowMove move) const {
        return chances.best().chance - chances.of(move);
    }
    /// Any move that is all but as good as the solution is right.
    [[nodiscard]] bool isSolvedBy(RowMove answer) const;
    /// How many moves are. They lead the ranking.
    [[nodiscard]] std::size_t rightAnswers() const;
    /// Why a right answer is better than the decoy.
    [[nodiscard]] Reason reasonFor(RowMove answer) const;
    /// Among tacticLevels.
    [[nodiscard]] int level() const;
};

struct TacticWish {
    RuleSet rules = RuleSet::Classic;
    int level = tacticLevels.least;
    TacticTheme theme = TacticTheme::PatientBuild;
};

struct PlayedMove {
    RowPosition position;
    RowMove move;
};

/// The first of `ownMoves` that was a clear mistake and fits the theme, or else a position from
/// self-play. That is of a level nearby if the theme seldom has the one that is wished for.
/// It is the same for a seed on every platform, until the evaluator is trained anew.
Steps<Tactic> tacticInSteps(Seed seed, const TacticWish& wish,
                            std::vector<PlayedMove> ownMoves = {});

inline Tactic tacticFor(Seed seed, const TacticWish& wish = {}) {
    return finished(tacticInSteps(seed, wish));
}

} // namespace gemline
