#pragma once

#include "ui/row/table/RowTable.hpp"
#include "ui/row/table/TableLayout.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// One move to find at the table, with the player in seat one. Nothing of it is saved.
class ExerciseScreen : public Screen {
public:
    /// The table is bare until a position is posed.
    ExerciseScreen(Shell& shell, Opponent rival);

    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

protected:
    [[nodiscard]] bool isOpen() const { return isOpen_; }
    void pose(const RowPosition& position);
    /// Takes no more answers, and plays `move` if there is one.
    void close(std::optional<RowMove> move);
    /// The table, a way out, and a way on once the exercise is closed.
    [[nodiscard]] Box layoutWith(Action leave, Action next, Box whileOpen = spacer()) const;
    bool advance(Tick tick) override;

private:
    virtual void answer(RowMove move) = 0;
    [[nodiscard]] virtual TableMessage heading() const = 0;
    [[nodiscard]] virtual TableMessage message() const = 0;
    [[nodiscard]] virtual std::vector<Mark> marks() const = 0;

    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    [[nodiscard]] AccessibleItems describeDrawing() const override;
    void react(const Input& input) override;
    [[nodiscard]] TablePlaces places() const {
        return tablePlaces(controls(), shape(), table_.longestRow());
    }

    Opponent rival_;
    RowTable table_;
    int leadBefore_ = 0;
    bool isOpen_ = false;
};

} // namespace gemline::ui
