#pragma once

#include "core/row/coach/Reason.hpp"

#include <optional>

namespace gemline {

/// An example of what a reason says that the next gem can do.
struct Reply {
    RowMove follows; ///< The played move, or the better one.
    Gem gem;
    RowMove move;        ///< In the position that `follows` leaves.
    int scoreChange = 0; ///< For the owner of the row.
    bool winsAtOnce = false;
};

/// It follows the move after which the gem does more, and has the points that come nearest to the
/// average that is told. Empty if the reason does not speak of the next gem.
std::optional<Reply> replyIn(const RowPosition& position, const Reason& reason);

/// Where `later`, a gap of the position that `move` leaves, lies before that move.
RowMove gapBefore(const RowPosition& position, RowMove move, RowMove later);

} // namespace gemline
