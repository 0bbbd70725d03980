#pragma once

#include "cli/ByCode.hpp"
#include "cli/Pictures.hpp"
#include "cli/TerminalGame.hpp"
#include "core/codes/GameSoFar.hpp"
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
        game_.isByCode() ? addCommandsByCode() : addHelpCommands();
        add({"name NAME", game_.isByCode() ? "Give your name" : "Name the player to move",
             [this](Argument name) { rename(name); }});
        add({"resign", "Give up", [this](Argument rest) { resign(rest); }});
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

    void addHelpCommands() {
        addHistoryCommands(game_);
        add({"hint", "Show a strong move, and why",
             [this](std::string_view /*unused*/) { hint(); }});
    }

    void addCommandsByCode() {
        add({"share", "Print your last code again",
             [this](std::string_view /*unused*/) { share(); }});
        for (const std::string_view name : {"undo", "redo", "hint"}) {
            add({name, "Not in a game by code", [this, name](std::string_view /*unused*/) {
                     console().say("There is no {} in a game by code.", name);
                 }});
        }
    }

    void recap() override {
        if (!game_.isByCode()) return;
        const std::size_t first = movesBeforeFriendsTurn(game_);
        auto replay = game_.history.after(first);
        for (std::size_t move = first; move < game_.history.played(); ++move)
            report(game_.nameAt(other(ownSeatIn(game_))), game_.history.replay(move, replay));
    }

    void show() override {
        draw(console(), game_);
        if (game_.isOver()) printSeries(console(), game_);
        if (game_.isByCode() && profile().statusOf(game_) == FriendStatus::TheirMove)
            printWhoseTurn(console(), game_);
    }

    void proceed() override {
        while (const auto opponent = game_.computerToMove())
            play(chooseMove(*opponent, game_.position()));
        if (game_.isByCode()) handOverTurn();
    }

    /// No code goes out for a move that another copy of the game has forestalled.
    void handOverTurn() {
        Session kept = game_;
        if (const auto notice = profile().catchUp(kept)) return takeUp(std::move(kept), notice);
        if (profile().statusOf(game_) == FriendStatus::ToSend) share();
    }

    void takeUp(Session next, const std::optional<Notice>& notice) {
        if (notice) console().err << notice->detail << '\n';
        game_ = std::get<DuelSession<Position>>(std::move(next));
        changed();
    }

    void share() {
        if (game_.isHumanHereToMove())
            return console().say("The code comes when your turn is over.");
        shareTurn(console(), profile(), game_);
    }

    void hint() {
        if (game_.isOver()) return console().say("The game is over.");
        showHint(game_.positionForHint());
        autosave();
    }

    void rename(std::string_view name) {
        if (!isValidName(name))
            return console().say("A name has at most {} printable characters.", longestName);
        game_.players[game_.isByCode() ? ownSeatIn(game_) : game_.position().mover].name = name;
        changed();
    }

    void resign(std::string_view rest) {
        // It cannot be undone there, and the line may be part of a pasted message.
        if (game_.isByCode() && !rest.empty())
            return console().say("To give up, type resign alone.");
        game_.resign();
        changed();
    }

    void startRematch() {
        if (!game_.isOver()) return console().say("Finish this game first, or resign.");
        Session next = rematch(game_);
        const std::optional<Notice> notice = profile().begin(next);
        takeUp(std::move(next), notice);
    }

    void review() const {
        if (!game_.isOver()) return console().say("The review comes after the game.");
        showReview();
    }

    DuelSession<Position> game_;
};

} // namespace gemline::cli
