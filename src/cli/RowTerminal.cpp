#include "cli/RowTerminal.hpp"

#include "cli/Pictures.hpp"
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

RowTerminal::RowTerminal(const Console& console, Profile& profile, RowSession game)
    : TerminalGame(console, profile), game_(std::move(game)) {
    using Argument = std::string_view;
    addHistoryCommands(game_);
    add({"hint", "Show Expert's move", [this](Argument /*unused*/) { hint(); }});
    add({"name NAME", "Name the player to move", [this](Argument name) { rename(name); }});
    add({"resign", "Give up", [this](Argument /*unused*/) {
             game_.resign();
             changed();
         }});
    add({"review", "List the costliest moves of a finished game",
         [this](Argument /*unused*/) { review(); }});
    add({"rematch", "Play again; the other player starts",
         [this](Argument /*unused*/) { startRematch(); }});
    console.say("Gem Row, {} rules, seed {}", nameOf(game_.position().rules.name), game_.seed);
}

std::string_view RowTerminal::howToMove() const {
    return "To move, type a row (own, other, 1 or 2) and a gap's number: own 0";
}

void RowTerminal::show() {
    draw(console(), game_);
    if (!game_.isOver()) return;
    const Series series = game_.series();
    console().say("Series: {} {}, {} {}, {}. Type rematch, review or quit.",
                  game_.nameAt(Seat::One), series.wins[Seat::One], game_.nameAt(Seat::Two),
                  series.wins[Seat::Two], counted(series.ties, "tie"));
}

bool RowTerminal::tryMove(std::string_view text) {
    const auto row = rowNamed(takeWord(text, " \t,"), game_.position().mover);
    const auto gap = parseInteger<int>(trimmed(text, " \t,"));
    if (!row || !gap || *gap < 0) return false;
    play({*row, std::min(*gap, game_.position().rows[*row].size())});
    return true;
}

void RowTerminal::proceed() {
    while (const auto opponent = game_.computerToMove()) {
        play(chooseMove(*opponent, game_.position()));
    }
}

void RowTerminal::play(RowMove move) {
    const std::string mover = game_.nameAt(game_.position().mover);
    const RowTurn turn = game_.play(move);
    console().say("{} puts {} in row {} at gap {}: {:+}", mover, turn.piece.toString(),
                  nameOf(move.row), move.gap, turn.scoreChange);
    for (const Burst& burst : turn.bursts)
        console().say("Blown up: {}", counted(burst.count, "piece"));
    changed();
}

void RowTerminal::hint() {
    if (game_.isOver()) return console().say("The game is over.");
    printHint(console(), game_.positionForHint());
    autosave();
}

void RowTerminal::rename(std::string_view name) {
    if (!isValidName(name)) {
        return console().say("A name has at most {} printable characters.", longestName);
    }
    game_.players[game_.position().mover].name = name;
    changed();
}

void RowTerminal::startRematch() {
    if (!game_.isOver()) return console().say("Finish this game first, or resign.");
    Session next = rematch(game_);
    if (const auto marked = profile().begin(next)) console().err << marked->detail << '\n';
    game_ = std::get<RowSession>(std::move(next));
    changed();
}

void RowTerminal::review() const {
    if (!game_.isOver()) return console().say("The review comes after the game.");
    printReview(console(), game_);
}

} // namespace gemline::cli
