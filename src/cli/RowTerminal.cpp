#include "cli/RowTerminal.hpp"

#include "cli/PrintHint.hpp"
#include "cli/PrintReview.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <utility>

namespace gemline::cli {
namespace {

std::optional<Seat> rowNamed(std::string_view word, Seat mover) {
    const std::string name = lowerCase(word);
    if (name == "own") return mover;
    if (name == "other") return other(mover);
    return fromName<Seat>(name);
}

} // namespace

RowTerminal::RowTerminal(const Console& console, Profile& profile, RowSession session)
    : DuelTerminal(console, profile, std::move(session)) {
    console.say("Gem Row, {} rules, seed {}", nameOf(game().position().rules.name), game().seed);
}

std::string_view RowTerminal::howToMove() const {
    return "To move, type a row (own, other, 1 or 2) and a gap's number: own 0";
}

bool RowTerminal::tryMove(std::string_view text) {
    const auto row = rowNamed(takeWord(text, " \t,"), game().position().mover);
    const auto gap = parseInteger<int>(trimmed(text, " \t,"));
    if (!row || !gap || *gap < 0) return false;
    play({*row, std::min(*gap, game().position().rows[*row].size())});
    return true;
}

void RowTerminal::report(const std::string& mover, const RowTurn& turn) const {
    console().say("{} puts {} in row {} at gap {}: {:+}", mover, turn.piece.toString(),
                  nameOf(turn.move.row), turn.move.gap, turn.scoreChange);
    for (const Burst& burst : turn.bursts)
        console().say("Blown up: {}", counted(burst.count, "piece"));
}

void RowTerminal::showHint(const RowPosition& position) const {
    printHint(console(), position);
}

void RowTerminal::showReview() const {
    printReview(console(), game());
}

} // namespace gemline::cli
