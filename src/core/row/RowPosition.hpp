#pragma once

#include "core/game/Game.hpp"
#include "core/game/Seat.hpp"
#include "core/row/Placement.hpp"

#include <gemline/GemList.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace gemline {

struct RowMove {
    Seat row = Seat::One;
    int gap = 0; ///< The index that the piece takes.

    bool operator==(const RowMove&) const = default;
};

/// What a turn did: the piece went into the row, then each burst left it.
struct RowTurn {
    RowMove move;
    Gem piece{GemType{}, 0};
    std::vector<Burst> bursts;
    int scoreChange = 0; ///< For the owner of the row.
};

/// All that the players of Gem Row can see. The game holds its rows in a GemList; the searches
/// run these same rules on a CompactRow.
template <class Row>
struct BasicRowPosition {
    using Move = RowMove;
    using Turn = RowTurn;

    RowRules rules;
    PerSeat<Row> rows{};
    PerSeat<int> scores{};
    Gem hand{GemType{}, 0};
    Seat mover = Seat::One;
    int turnsPlayed = 0;

    [[nodiscard]] bool isOver() const {
        return rows[Seat::One].size() >= rowSlots || rows[Seat::Two].size() >= rowSlots ||
               (rules.turnLimit > 0 && turnsPlayed >= rules.turnLimit);
    }

    /// In the fuller row.
    [[nodiscard]] int slotsLeft() const {
        return rowSlots - std::max(rows[Seat::One].size(), rows[Seat::Two].size());
    }

    [[nodiscard]] int leadOf(Seat seat) const { return scores[seat] - scores[other(seat)]; }

    /// Empty when the scores are level.
    [[nodiscard]] std::optional<Seat> leader() const {
        if (leadOf(Seat::One) == 0) return std::nullopt;
        return leadOf(Seat::One) > 0 ? Seat::One : Seat::Two;
    }

    [[nodiscard]] bool isLegal(RowMove move) const {
        return !isOver() && move.gap >= 0 && move.gap <= rows[move.row].size();
    }

    /// The mover's own row first, then by index: the order in which every player breaks ties.
    /// The game must not be over.
    template <class Visit>
    void forEachMove(Visit visit) const {
        for (const Seat row : {mover, other(mover)}) {
            for (int gap = 0; gap <= rows[row].size(); ++gap) visit(RowMove{row, gap});
        }
    }

    /// In the order of forEachMove().
    [[nodiscard]] std::vector<RowMove> legalMoves() const {
        std::vector<RowMove> moves;
        if (!isOver()) forEachMove([&](RowMove move) { moves.push_back(move); });
        return moves;
    }

    /// What a legal move would do.
    [[nodiscard]] RowTurn preview(RowMove move) const {
        Row row = rows[move.row];
        RowTurn turn{move, hand, {}, 0};
        const int score = scores[move.row];
        turn.scoreChange = place(row, score, hand, move.gap, rules, &turn.bursts) - score;
        return turn;
    }

    /// What a legal move leaves before the next deal, so with a stale `hand`.
    [[nodiscard]] BasicRowPosition after(RowMove move) const {
        BasicRowPosition next = *this;
        next.putDown(move);
        return next;
    }

    /// Plays a legal move and deals the next piece.
    void advance(RowMove move, Random& random, RowTurn* record = nullptr) {
        if (record != nullptr) *record = preview(move);
        putDown(move);
        hand = dealPiece(rules, random);
    }

    bool operator==(const BasicRowPosition&) const = default;

private:
    void putDown(RowMove move) {
        scores[move.row] = place(rows[move.row], scores[move.row], hand, move.gap, rules);
        mover = other(mover);
        ++turnsPlayed;
    }
};

using RowPosition = BasicRowPosition<GemList>;
using RowGame = Game<RowPosition>;

inline RowGame newRowGame(const RowRules& rules, Random random, Seat starter = Seat::One) {
    const Gem first = dealPiece(rules, random);
    return {{.rules = rules, .hand = first, .mover = starter}, random};
}

} // namespace gemline
