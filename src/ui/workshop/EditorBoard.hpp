#pragma once

#include "ui/controls/Accessible.hpp"
#include "ui/controls/Input.hpp"
#include "ui/draw/Surface.hpp"
#include "ui/grid/board/BoardGeometry.hpp"
#include "ui/motion/Easing.hpp"
#include "ui/shell/Workbench.hpp"
#include "ui/workshop/LiveRating.hpp"

namespace gemline::ui {

/// The board that is painted on, by pointer, finger and keyboard, with its faults and its heat.
class EditorBoard {
public:
    /// Both must outlive it.
    EditorBoard(Workbench& bench, const LiveRating& rating) : bench_(&bench), rating_(&rating) {}

    void handle(const Input& input, const BoardGeometry& geometry);
    void draw(Surface& surface, const BoardGeometry& geometry, Ambience ambience) const;
    [[nodiscard]] AccessibleItems describe() const;

    /// The one under the cursor, or else the first. Null if there is none.
    [[nodiscard]] const LevelFault* faultInView() const;

private:
    enum class Cursor : std::uint8_t { Hidden, Pointer, Keyboard };

    void handlePointer(Pointer pointer, const BoardGeometry& geometry);
    void handleKey(KeyPress key, const BoardGeometry& geometry);
    void erase();

    Workbench* bench_;
    const LiveRating* rating_;
    Cursor cursor_ = Cursor::Hidden;
};

} // namespace gemline::ui
