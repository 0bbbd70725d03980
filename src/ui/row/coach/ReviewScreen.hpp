#pragma once

#include "core/row/coach/KeyMoment.hpp"
#include "ui/row/coach/Analysis.hpp"
#include "ui/row/table/RowTable.hpp"
#include "ui/row/table/TableLayout.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// Steps through a finished game. At a human's mistake it keeps the better move back, until that
/// has been found or asked for.
class ReviewScreen final : public Screen {
public:
    /// The game must have a move.
    ReviewScreen(Shell& shell, RowSession game, std::optional<std::size_t> move);

    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

private:
    enum class Answer : std::uint8_t { Hidden, Retrying, Shown };

    [[nodiscard]] Box layout() override;
    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;

    [[nodiscard]] TablePlaces places() const {
        return tablePlaces(controls(), shape(), table_.longestRow());
    }
    [[nodiscard]] const Review& review() const { return analysis_.review(); }
    [[nodiscard]] const MoveVerdict& verdict() const { return review().at(current_); }
    [[nodiscard]] bool isReady() const { return chances_.has_value(); }
    [[nodiscard]] MoveVerdict judge(RowMove move) const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] TableMessage message() const;
    [[nodiscard]] Box report();
    [[nodiscard]] Box reportCards() const;
    [[nodiscard]] Box navigation();
    [[nodiscard]] Action nextStep();
    [[nodiscard]] Boxes shortcuts();
    [[nodiscard]] Boxes figures() const;
    [[nodiscard]] Action playOn();

    void judgeHeldMove();
    void goTo(std::size_t move);
    void goToNextMistake();
    void attempt(RowMove move);

    RowSession game_;
    Analysis analysis_;
    RowTable table_;
    std::size_t current_ = 0;
    std::optional<MoveChances> chances_;
    Worded<std::string> reason_; ///< For the verdict on the current move.
    Answer answer_ = Answer::Shown;
    std::optional<MoveVerdict> retry_;
    std::optional<MoveVerdict> heldVerdict_; ///< Kept, since judging takes too long for each frame.
    std::optional<KeyMoment> keyMoment_;
    bool showsReport_ = false; ///< In place of the table.
};

} // namespace gemline::ui
