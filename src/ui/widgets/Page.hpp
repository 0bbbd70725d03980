#pragma once

#include "ui/layout/Shape.hpp"
#include "ui/widgets/Inputs.hpp"

namespace gemline::ui {

/// What most screens are: a card with Back and a heading, a body that scrolls if it must, and
/// buttons that stay in view.
struct Page {
    std::string title;
    Box body;
    Boxes actions{};          ///< The main one last.
    Box aside = nothing();    ///< Beside the heading.
    Box tabs = nothing();     ///< They do not scroll.
    Box pinned = nothing();   ///< Above the body. Nor does this.
    float width = 560;        ///< At most.
    bool fillsHeight = false; ///< For a body that changes, so that the buttons stay where they are.
    std::string subject{};    ///< When it changes, the body goes back to its start.
    bool isTitleAName = false; ///< Someone's own, which is cut short if it must be.
};

Box pageIn(Shape shape, Page page, std::function<void()> back);

Box backButton(std::function<void()> back);

/// Between a screen's edges and all that is on it.
float marginIn(Shape shape);

} // namespace gemline::ui
