#pragma once

#include "cli/Pictures.hpp"
#include "cli/TerminalGame.hpp"
#include "core/util/Text.hpp"

#include <utility>

namespace gemline::cli {

/// The commands and the course of a duel, in either game.
template <class Position>
class DuelTerminal : public TerminalGame {
protected:
    using Move = typename Position::Move;

    DuelTerminal(const Console& console, Profile& profile, DuelSession<Position> game)
        : TerminalGame(console, profile), game_(std::move(game)) {
        using Argument = std::string_view;
        addHistoryCommands(game_);
        add({"hint", "Show Expert's move", [this](Argument /*unused*/) { hint(); }});
        add({"name NAME", "Name the player to move", [this](Argument name) { rename(name); }});
        add({"resign", "Give up", [this](Argument /*unused*/) { resign(); }});
        add({"review", "List the costliest moves of a finished game",
             [this](Argument /*unused*/) { review(); }});
        add({"rematch", "Play again; the other player starts",
             [this](Argument /*unused*/) { startRematch(); }});
    }

    [[nodiscard]] const DuelSession<Position>& game() const { return game_; }

    /// The move must be legal.
    void play(Move move) {
        const std::string mover = game_.nameAt(game_.position().mover);
        report(mover, game_.play(move));
        changed();
    }

private:
    virtual void report(const std::string& mover, const typename Position::Turn& turn) const = 0;
    virtual void showHint(const Position& position) const = 0;
    virtual void showReview() const = 0;

    [[nodiscard]] Session session() const override { return game_; }

    void show() override {
        draw(console(), game_);
        if (game_.isOver()) printSeries(console(), game_);
    }

    void proceed() override {
        while (const auto opponent = game_.computerToMove())
            play(chooseMove(*opponent, game_.position()));
    }

    void hint() {
        if (game_.isOver()) return console().say("The game is over.");
        showHint(game_.positionForHint());
        autosave();
    }

    void rename(std::string_view name) {
        if (!isValidName(name))
            return console().say("A name has at most {} printable characters.", longestName);
        game_.players[game_.position().mover].name = name;
        changed();
    }

    void resign() {
        game_.resign();
        changed();
    }

    void startRematch() {
        if (!game_.isOver()) return console().say("Finish this game first, or resign.");
        Session next = rematch(game_);
        if (const auto marked = profile().begin(next)) console().err << marked->detail << '\n';
        game_ = std::get<DuelSession<Position>>(std::move(next));
        changed();
    }

    void review() const {
        if (!game_.isOver()) return console().say("The review comes after the game.");
        showReview();
    }

    DuelSession<Position> game_;
};

} // namespace gemline::cli
