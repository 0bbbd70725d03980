#pragma once

#include "ui/row/table/RowTable.hpp"
#include "ui/row/table/TableWidgets.hpp"
#include "ui/shell/Screen.hpp"

namespace gemline::ui {

/// One move to find at the table, with the player in seat one. Nothing of it is saved.
class ExerciseScreen : public Screen {
public:
    ExerciseScreen(Shell& shell, Opponent rival, const RowPosition& position);

    bool advance(Tick tick) override;
    [[nodiscard]] const World* world() const override { return &worldNamed("table"); }

protected:
    [[nodiscard]] RowLayout layout() const { return RowLayout(shell().area()); }
    [[nodiscard]] const RowTable& table() const { return table_; }
    [[nodiscard]] bool isOpen() const { return isOpen_; }

    void pose(const RowPosition& position);
    /// Takes no more answers, and plays `move` if there is one.
    void close(std::optional<RowMove> move);
    /// The table, a way out, and a way on once the exercise is closed.
    [[nodiscard]] Controls controlsWith(Control leave, Control next) const;

private:
    virtual void answer(RowMove move) = 0;
    [[nodiscard]] virtual Message heading() const = 0;
    [[nodiscard]] virtual Message message() const = 0;
    virtual void drawMarks(Surface& surface) const = 0;

    void drawBehind(Surface& surface) const override;
    void drawInFront(Surface& surface) const override;
    void react(const Input& input) override;

    Opponent rival_;
    RowTable table_;
    int leadBefore_ = 0;
    bool isOpen_ = true;
};

} // namespace gemline::ui
