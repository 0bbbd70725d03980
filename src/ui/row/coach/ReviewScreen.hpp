#pragma once

#include "core/row/coach/KeyMoment.hpp"
#include "ui/row/coach/Analysis.hpp"
#include "ui/row/coach/ReviewLayout.hpp"
#include "ui/row/table/RowTable.hpp"
#include "ui/row/table/TableWidgets.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Steps through a finished game. At a human's mistake it keeps the better move back, until that
/// has been found or asked for.
class ReviewScreen final : public Screen {
public:
    /// The game must have a move.
    ReviewScreen(Shell& shell, RowSession game);

    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

private:
    enum class Answer : std::uint8_t { Hidden, Retrying, Shown };

    [[nodiscard]] Controls controls() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    void react(const Input& input) override;

    [[nodiscard]] ReviewLayout layout() const { return ReviewLayout(shell().area()); }
    [[nodiscard]] const Review& review() const { return analysis_.review(); }
    [[nodiscard]] const MoveVerdict& verdict() const { return review().at(current_); }
    [[nodiscard]] bool isReady() const { return chances_.has_value(); }
    [[nodiscard]] MoveVerdict judge(RowMove move) const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] Message message() const;
    void addCoaching(Controls& controls, Rect bar);
    void drawPlayer(Surface& surface, Rect rect, Seat seat) const;
    void drawFigures(Surface& surface, Rect rect) const;

    void judgeHeldMove();
    void goTo(std::size_t move);
    void goToNextMistake();
    void attempt(RowMove move);

    RowSession game_;
    Analysis analysis_;
    RowTable table_;
    std::size_t current_ = 0;
    std::optional<MoveChances> chances_;
    std::string reason_; ///< For the verdict on the current move.
    Answer answer_ = Answer::Shown;
    std::optional<MoveVerdict> retry_;
    std::optional<MoveVerdict> heldVerdict_; ///< Kept, since judging takes too long for each frame.
    std::optional<KeyMoment> keyMoment_;
};

} // namespace gemline::ui
