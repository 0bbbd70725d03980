#pragma once

#include "ui/duel/DuelReport.hpp"
#include "ui/shell/ResultScreen.hpp"

#include <memory>
#include <optional>

namespace gemline::ui {

/// The end of a game of Gem Row or Versus, and perhaps of a match.
class DuelResultScreen final : public ResultScreen {
public:
    DuelResultScreen(Shell& shell, AnyDuel game, std::function<void()> undo);

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Session session() const override { return toSession(game_); }
    [[nodiscard]] bool canUndo() const override;
    [[nodiscard]] const Duel& duel() const { return duelOf(game_); }
    [[nodiscard]] const PlayerRating& rating() const;
    [[nodiscard]] Box playerBox(Seat seat) const;
    [[nodiscard]] Boxes steps();
    /// After the review, the main one last.
    [[nodiscard]] std::vector<Action> waysOn();
    [[nodiscard]] Action playAgain();
    [[nodiscard]] Action facing(Opponent rival);

    AnyDuel game_;
    std::unique_ptr<DuelReport> report_;
};

} // namespace gemline::ui
