#pragma once

#include "ui/row/coach/Analysis.hpp"
#include "ui/row/play/Commentary.hpp"
#include "ui/shell/ResultScreen.hpp"

namespace gemline::ui {

class DuelResultScreen final : public ResultScreen {
public:
    DuelResultScreen(Shell& shell, RowSession game, std::function<void()> undo);
    DuelResultScreen(Shell& shell, const AnyDuel& game, std::function<void()> undo)
        : DuelResultScreen(shell, std::get<RowSession>(game), std::move(undo)) {}

    bool advance(Tick tick) override;

private:
    [[nodiscard]] Box layout() override;
    [[nodiscard]] Session session() const override { return game_; }
    [[nodiscard]] bool canUndo() const override { return game_.canUndo(); }
    [[nodiscard]] Box playerBox(Seat seat) const;
    [[nodiscard]] Boxes steps();

    /// The next one up, for a human who has just beaten a rival.
    [[nodiscard]] std::optional<Opponent> challenger() const;

    RowSession game_;
    Analysis analysis_;
    Commentary commentary_{game_};
};

} // namespace gemline::ui
