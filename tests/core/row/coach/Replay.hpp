#pragma once

#include "core/row/RowPosition.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

// Gem Row's rules written out a second time, slowly and plainly, so that what the coach says is
// checked by none of the code that made it say so.
namespace gemline::test {

/// A position as its mover sees it: row 0 is the mover's own.
struct PlainTable {
    RowRules rules;
    std::array<std::vector<Gem>, 2> rows;
    std::array<int, 2> scores{};
    int turns = 0;

    [[nodiscard]] int lead() const { return scores[0] - scores[1]; }
    [[nodiscard]] int room() const;
    [[nodiscard]] bool isOver() const;
    /// As the other player sees it.
    [[nodiscard]] PlainTable turned() const;
};

/// A move played out. `after` is still seen by the player who made it.
struct Replay {
    Replay(const PlainTable& table, const Gem& piece, std::size_t intoRow, std::size_t gap);
    Replay(const RowPosition& position, RowMove move);

    PlainTable after;
    GemPower power;
    std::size_t row;
    int gain = 0;
    int runs = 0;
    int blasted = 0;
    bool splits = false;
    bool joins = false;
    bool touchesWildcard = false;
    std::vector<Gem> block; ///< That it split, or else became part of.
    std::size_t blockStart = 0;

    [[nodiscard]] bool isBomb() const { return power == GemPower::Bomb; }
    [[nodiscard]] bool standsAlone() const { return !splits && block.size() == 1; }
    [[nodiscard]] bool grows() const { return !splits && !joins && runs == 0 && block.size() > 1; }
    [[nodiscard]] bool isOfAPair() const { return after.rules.scoresRuns() && block.size() == 2; }
    [[nodiscard]] std::string colour() const;

private:
    void dropBomb(std::size_t gap);
    void insertGem(const Gem& piece, std::size_t gap);
    void settleScore();
};

/// What the plain gems of one colour can gain for the mover in one row, each at its best gap.
struct GemTrial {
    GemTrial(const PlainTable& table, GemType colour, std::size_t row);

    int average = 0;
    bool alwaysCascades = true;
    /// Each colour of block that every one of the gems can split for its best gain.
    std::vector<std::string> splitColours{"green", "blue", "orange", "mixed", "wild"};
};

/// The share of the pieces with which the mover can win at once.
double shareThatWinsAtOnce(const PlainTable& table);

/// The network's chance for a move, averaged over every deal and its best reply.
double recomputedChance(const RowPosition& position, RowMove move);

} // namespace gemline::test
