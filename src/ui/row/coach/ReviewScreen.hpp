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
    /// The game must have a move. It opens at `move`, or else at the key moment.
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
    [[nodiscard]] bool showsAnswer() const { return isReady() && answer_ == Answer::Shown; }
    [[nodiscard]] bool isReady() const { return chances_.has_value(); }
    [[nodiscard]] MoveVerdict judge(RowMove move) const;
    [[nodiscard]] std::string title() const;
    [[nodiscard]] TableMessage message() const;
    [[nodiscard]] Box report();
    [[nodiscard]] Box reportCards() const;
    [[nodiscard]] Box navigation();
    [[nodiscard]] Action nextStep();
    [[nodiscard]] Boxes shortcuts();
    [[nodiscard]] Box scores() const;
    [[nodiscard]] Box playedFigures() const;
    [[nodiscard]] Box bestFigures() const;
    [[nodiscard]] Box ranking();
    [[nodiscard]] Box commentCard();
    [[nodiscard]] std::vector<Mark> marks() const;
    [[nodiscard]] Action playOn();

    void judgeHeldMove();
    void goTo(std::size_t move);
    void goToNextMistake();
    /// By its place among the best moves. Any other number ends the preview.
    void preview(std::size_t rank);
    void attempt(RowMove move);

    RowSession game_;
    Analysis analysis_;
    RowTable table_;
    std::optional<std::size_t> firstShown_;
    std::size_t current_ = 0;
    std::optional<MoveChances> chances_;
    Worded<std::string> reason_; ///< For the verdict on the current move.
    Worded<std::vector<Mark>> mistakeMarks_;
    std::vector<MoveVerdict> bestMoves_;
    std::optional<std::size_t> previewed_; ///< One of those.
    Answer answer_ = Answer::Shown;
    std::optional<MoveVerdict> retry_;
    std::optional<MoveVerdict> heldVerdict_; ///< Kept, since judging takes too long for each frame.
    std::optional<KeyMoment> keyMoment_;
    bool showsReport_ = false; ///< In place of the table.
};

} // namespace gemline::ui
