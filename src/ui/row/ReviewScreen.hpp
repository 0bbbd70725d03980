#pragma once

#include "ui/row/ChanceGraph.hpp"
#include "ui/shell/Job.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Steps through a finished game, judging its moves in the background as the player looks.
class ReviewScreen final : public Screen {
public:
    /// The game must have a move.
    ReviewScreen(Shell& shell, RowSession game) : Screen(shell), game_(std::move(game)) {}

    bool advance(Tick tick) override;

private:
    struct Layout {
        Rect heading;
        Rect legend;
        ChanceGraph graph;
        Rect comment;
        PerSeat<Rect> cards;
        Rect buttons;
    };

    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void react(const Input& input) override;

    [[nodiscard]] Layout layout() const;
    [[nodiscard]] std::size_t moves() const { return game_.history.played(); }
    [[nodiscard]] std::optional<std::size_t> nextMistake() const;
    void drawLegend(Surface& surface, Rect rect) const;
    void drawComment(Surface& surface, Rect rect, const RowPosition& position) const;
    void drawRow(Surface& surface, Rect card, const RowPosition& position, Seat seat) const;

    RowSession game_;
    Review review_;
    Job<MoveVerdict> job_;
    std::size_t current_ = 0;
};

} // namespace gemline::ui
