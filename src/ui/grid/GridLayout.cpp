#include "ui/grid/GridLayout.hpp"

#include "ui/draw/Theme.hpp"
#include "ui/grid/BoardPainter.hpp"

namespace gemline::ui {
namespace {

using theme::gap;

constexpr float panelWidth = 196;
constexpr float panelHeight = 568;
constexpr float spacing = 16;
constexpr float buttonHeight = 36;

GridLayout wideLayout(Rect area, BoardSize size) {
    Rect room = area;
    room.cutLeft(panelWidth, spacing);
    const float boardWidth = BoardGeometry::fit(size, room.inset(boardFrame)).rect.width;
    constexpr float bannerRoom = 430;
    area = area.atMost(panelWidth + spacing + std::max(boardWidth + 2 * boardFrame, bannerRoom),
                       area.height);

    Rect panel = area.cutLeft(panelWidth, spacing).atMost(panelWidth, panelHeight);
    GridLayout layout{BoardGeometry::fit(size, area.inset(boardFrame))};
    layout.heading = panel.cutTop(50, gap);
    layout.score = panel.cutTop(74, gap);
    layout.gauge = panel.cutTop(60, gap);
    layout.counts = panel.cutTop(60, gap);
    const Rect buttons = panel.cutBottom(4 * buttonHeight + 3 * gap, gap);
    layout.mainButton = buttons.row(0, 4, gap);
    layout.commonButtons = {buttons.row(1, 4, gap), buttons.row(2, 4, gap), buttons.row(3, 4, gap)};
    layout.message = panel.inset(4, 2);
    return layout;
}

GridLayout tallLayout(Rect area, BoardSize size) {
    constexpr float cardsHeight = 74;
    constexpr float headingHeight = 56;
    constexpr float buttonsHeight = 46;
    constexpr float panels = headingHeight + gap + cardsHeight + buttonsHeight + 2 * spacing;
    const float boardHeight = BoardGeometry::fit(size, area.inset(boardFrame)).rect.height;
    area = area.atMost(area.width, panels + boardHeight + 2 * boardFrame);

    Rect top = area.cutTop(headingHeight, gap);
    const Rect cards = area.cutTop(cardsHeight, spacing);
    const Rect buttons = area.cutBottom(buttonsHeight, spacing);
    const Rect heading = top.cutLeft(cards.column(0, 3, gap).width, gap);
    return {BoardGeometry::fit(size, area.inset(boardFrame)),
            heading,
            cards.column(0, 3, gap),
            cards.column(1, 3, gap),
            cards.column(2, 3, gap),
            top.inset(4, 6),
            buttons.column(0, 4, gap),
            {buttons.column(1, 4, gap), buttons.column(2, 4, gap), buttons.column(3, 4, gap)}};
}

} // namespace

GridLayout GridLayout::of(Rect area, BoardSize size) {
    area = area.inset(theme::margin);
    return area.height > area.width + 40 ? tallLayout(area, size) : wideLayout(area, size);
}

} // namespace gemline::ui
