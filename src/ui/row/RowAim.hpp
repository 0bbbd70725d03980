#pragma once

#include "ui/controls/Input.hpp"
#include "ui/row/RowLayout.hpp"

#include <optional>

namespace gemline::ui {

/// Which gap the pointer or the keyboard is on.
class RowAim {
public:
    explicit RowAim(const RowPosition& position) { startTurn(position); }

    /// The keyboard starts each turn at the end of the mover's own row.
    void startTurn(const RowPosition& position) {
        cursor_ = {position.mover, position.rows[position.mover].size()};
    }

    /// @returns the move, if the input makes one.
    std::optional<RowMove> handle(const Input& input, const RowPosition& position,
                                  const RowLayout& layout);

    /// Empty while the pointer is outside the rows.
    [[nodiscard]] std::optional<RowMove> move(const RowPosition& position,
                                              const RowLayout& layout) const;

    /// Empty while the keyboard is in use.
    [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }

    void setCursor(RowMove move);

private:
    void steer(KeyPress press, const RowPosition& position);

    RowMove cursor_;
    std::optional<Point> pointer_;
    bool usesKeyboard_ = true;
};

} // namespace gemline::ui
