#include "ui/grid/panel/GridLayout.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/Theme.hpp"

namespace gemline::ui {
namespace {

using theme::gap;
constexpr float panelWidth = 190;
constexpr float panelHeight = 580;

GridLayout wideLayout(Rect area, BoardSize size, bool hasGoals) {
    Rect room = area;
    room.cutLeft(panelWidth, gap);
    // In the middle of the window, if that leaves the panel its room.
    const float width = std::max(
        BoardGeometry::fit(size, room.inset(frameWidth)).rect.width + 2 * frameWidth, 430.F);
    room = {std::max(room.x, area.centre().x - width / 2), room.y, width, room.height};
    const float spacing = std::min(gap + (room.x - area.x - panelWidth - gap) / 3, 24.F);
    Rect panel = Rect{room.x - spacing - panelWidth, area.y, panelWidth, area.height}.atMost(
        panelWidth, panelHeight);

    GridLayout layout{BoardGeometry::fit(size, room.inset(frameWidth))};
    layout.heading = panel.cutTop(60, gap);
    layout.score = panel.cutTop(92, gap);
    layout.gauge = panel.cutTop(64, gap);
    if (hasGoals) layout.goals = panel.cutTop(104, gap);
    const Rect buttons = panel.cutBottom(50, gap);
    layout.commonButtons = {buttons.column(0, 3, gap), buttons.column(1, 3, gap),
                            buttons.column(2, 3, gap)};
    layout.mainButton = panel.cutBottom(42, gap);
    layout.message = panel;
    return layout;
}

GridLayout tallLayout(Rect area, BoardSize size, bool hasGoals) {
    constexpr float topHeight = 64;
    constexpr float cardsHeight = 104;
    constexpr float buttonsHeight = 54;
    constexpr float panels = topHeight + cardsHeight + buttonsHeight + 3 * gap;
    const float boardHeight = BoardGeometry::fit(size, area.inset(frameWidth)).rect.height;
    area = area.atMost(area.width, panels + boardHeight + 2 * frameWidth);
    Rect top = area.cutTop(topHeight, gap);
    const Rect cards = area.cutTop(cardsHeight, gap);
    const Rect buttons = area.cutBottom(buttonsHeight, gap);
    const int count = hasGoals ? 3 : 2;
    const Rect heading = top.cutLeft(cards.column(0, 3, gap).width, gap);
    return {BoardGeometry::fit(size, area.inset(frameWidth)),
            heading,
            cards.column(0, count, gap),
            cards.column(1, count, gap),
            hasGoals ? cards.column(2, count, gap) : Rect{},
            top,
            buttons.column(0, 2, gap),
            {buttons.column(3, 6, gap), buttons.column(4, 6, gap), buttons.column(5, 6, gap)}};
}

} // namespace

GridLayout GridLayout::of(Rect area, BoardSize size, bool hasGoals) {
    area = area.inset(10, 6);
    return area.height > area.width + 40 ? tallLayout(area, size, hasGoals)
                                         : wideLayout(area, size, hasGoals);
}

} // namespace gemline::ui
