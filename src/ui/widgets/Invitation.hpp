#pragma once

#include "ui/widgets/Buttons.hpp"

namespace gemline::ui {

/// What a page shows until there is something to put on it.
inline Box invitation(std::string picture, std::string headline, std::string words, Action start) {
    return column(theme::gap, illustration(std::move(picture), 1, {64, 170}).widthAtMost(280),
                  text(std::move(headline), theme::large.in(theme::gold).centred()),
                  text(std::move(words), theme::body.centred()),
                  button(std::move(start), Look::Primary).across(Place::Centre))
        .widthAtMost(420)
        .down(Place::Centre)
        .grown();
}

} // namespace gemline::ui
