#pragma once

#include "ui/shell/ResultScreen.hpp"

#include <compare>

namespace gemline::ui {

/// The end of a challenge: both results side by side, their game to watch, and an answer to send.
class ChallengeResultScreen final : public ResultScreen {
public:
    ChallengeResultScreen(Shell& shell, to::ChallengeResult result);

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Session session() const override { return game_; }
    [[nodiscard]] bool canUndo() const override { return game_.canUndo(); }

    [[nodiscard]] const Challenge& challenge() const { return game_.challenge.value(); }
    [[nodiscard]] std::string headline() const;
    [[nodiscard]] Box side(std::string name, const GridSession& game, bool hasWon) const;
    [[nodiscard]] Box mainStep();
    void watch();

    GridSession game_;
    std::strong_ordering outcome_; ///< Of the player's result against the sender's.
    bool isWarnedOfWatching_ = false;
};

} // namespace gemline::ui
