#pragma once

#include "ui/controls/Input.hpp"
#include "ui/row/table/Tray.hpp"

#include <optional>

namespace gemline::ui {

/// Which gap the pointer or the keyboard is on.
class RowAim {
public:
    explicit RowAim(const RowPosition& position) { startTurn(position); }

    /// The keyboard starts each turn at the end of the mover's own row.
    void startTurn(const RowPosition& position) {
        cursor_ = {position.mover, position.rows[position.mover].size()};
        isDragging_ = false;
    }

    /// @returns the move, if the input makes one.
    std::optional<RowMove> handle(const Input& input, const RowPosition& position,
                                  const TablePlaces& places);

    /// Empty while the pointer is outside the rows.
    [[nodiscard]] std::optional<RowMove> move(const RowPosition& position,
                                              const TablePlaces& places) const;

    void setCursor(RowMove move);
    /// Aims at nothing until the pointer moves or a key is pressed.
    void rest() {
        pointer_.reset();
        usesKeyboard_ = false;
    }

private:
    [[nodiscard]] bool placesGem(Pointer pointer, const TablePlaces& places);
    void steer(KeyPress press, const RowPosition& position);

    RowMove cursor_;
    std::optional<Point> pointer_;
    bool usesKeyboard_ = true;
    bool isDragging_ = false;
};

} // namespace gemline::ui
