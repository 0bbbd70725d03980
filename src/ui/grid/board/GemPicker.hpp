#pragma once

#include "ui/controls/Input.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/grid/board/BoardPainter.hpp"
#include "ui/grid/board/Timeline.hpp"

#include <optional>

namespace gemline::ui {

/// Two gems that the player wants to exchange.
struct Attempt {
    GemId moved = 0;
    GemId other = 0;
};

/// Turns clicks, drags and keys into attempts, on the gems as they are seen at that moment. A
/// finger's attempt waits until it lifts, since the system may yet take the touch for its own.
class GemPicker {
public:
    explicit GemPicker(const Timeline& timeline)
        : timeline_(&timeline), cursor_(timeline.firstCell()) {}

    std::optional<Attempt> handle(const Input& input, const BoardGeometry& geometry);
    void deselect();
    /// Shows the keyboard's cursor, where it is or in another cell.
    void showCursor(std::optional<Cell> cell) {
        cursor_ = cell.value_or(cursor_);
        usesKeyboard_ = true;
    }

    /// Empty too once the selected gem has been cleared.
    [[nodiscard]] std::optional<Pose> selected() const;

    /// Of the selected gem, by a finger that has not lifted yet.
    [[nodiscard]] std::optional<Pull> pull() const;

    /// The cell under the pointer or, once a key is used, the keyboard's cursor.
    [[nodiscard]] std::optional<Cell> pointedCell() const;
    [[nodiscard]] bool usesKeyboard() const { return usesKeyboard_; }

private:
    std::optional<Attempt> handlePointer(Pointer pointer, const BoardGeometry& geometry);
    std::optional<Attempt> press(Pointer pointer, Point place);
    std::optional<Attempt> release(Point place);
    std::optional<Attempt> handleKey(KeyPress key, const BoardGeometry& geometry);
    std::optional<Attempt> pick(Point place, bool isSecondClick);
    std::optional<Attempt> drag(Point place);
    std::optional<Attempt> push(Direction direction);

    const Timeline* timeline_;
    std::optional<GemId> selected_;
    std::optional<Point> dragStart_;
    std::optional<Attempt> tapped_; ///< It waits for the finger to lift.
    Point dragged_;                 ///< By a finger, in cells.
    bool releaseDeselects_ = false;
    bool lastClickSwapped_ = false;
    Cell cursor_;
    bool usesKeyboard_ = false;
    bool isPointing_ = false;
    bool isHovering_ = false;
};

} // namespace gemline::ui
