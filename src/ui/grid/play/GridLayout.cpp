#include "ui/grid/play/GridLayout.hpp"

#include "ui/grid/board/BoardView.hpp"
#include "ui/shell/GameScreen.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gemline::ui {
namespace {

using theme::tight;

constexpr float panelWidth = 190;
constexpr float sidePanelWidth = 3 * theme::controlSize + 2 * tight;
/// What an upright board leaves for all the other parts.
constexpr float uprightPanelsHeight = 270;

/// It has what room is left, so that no sentence moves anything else.
Box messageArea(Box message, float least = theme::controlSize) {
    std::string words = message.children.empty() ? "" : message.children.front().control.text;
    return list("message", stack(std::move(message).down(Place::Start)).fitting())
        .about(std::move(words))
        .tall(least, 3 * theme::controlSize)
        .grown();
}

Box windowLayout(Rect area, BoardSize size, GridParts parts, Shape shape) {
    const float gap = shape == Shape::Wide ? theme::gap : tight;
    area = area.inset(gap, tight);
    Box panel = column(gap, std::move(parts.heading), std::move(parts.score),
                       std::move(parts.gauge), std::move(parts.goals),
                       messageArea(std::move(parts.message), 2 * theme::controlSize),
                       std::move(parts.buttons));
    // The board is in the middle of the window, if that leaves the panel its room.
    return row(theme::gap,
               stack(std::move(panel)
                         .fitting()
                         .fixedWidth(panelWidth)
                         .heightAtMost(580)
                         .across(Place::End))
                   .grown(),
               boardBox({area.width - panelWidth - 2 * theme::gap, area.height}, size, shape),
               spacer())
        .padded(gap, tight);
}

Box uprightLayout(Rect area, BoardSize size, GridParts parts) {
    const auto pair = [](Box left, Box right) {
        return row(tight, std::move(left).wide(0, 0).grown(), std::move(right).wide(0, 0).grown());
    };
    Box above = column(tight, pair(std::move(parts.heading), std::move(parts.score)),
                       pair(std::move(parts.gauge), std::move(parts.goals)));
    return column(tight, std::move(above).padded(tight, 0), spacer(),
                  boardBox({area.width, area.height - uprightPanelsHeight}, size, Shape::Upright),
                  messageArea(std::move(parts.message)).padded(theme::gap, 0).grown(3),
                  stack(std::move(parts.buttons)).padded(tight, 0))
        .padded(0, tight);
}

Box sidewaysLayout(Rect area, BoardSize size, GridParts parts) {
    const auto panel = [](Box box) {
        return stack(std::move(box).fitting().widthAtMost(panelWidth))
            .wide(sidePanelWidth, sidePanelWidth)
            .grown();
    };
    Box left = column(tight, std::move(parts.heading), std::move(parts.score),
                      std::move(parts.gauge), std::move(parts.goals));
    Box right = column(tight, messageArea(std::move(parts.message)), std::move(parts.buttons));
    return row(tight, panel(std::move(left)),
               boardBox({area.width - 2 * sidePanelWidth - 4 * tight, area.height - 2 * tight},
                        size, Shape::Sideways),
               panel(std::move(right)))
        .padded(tight);
}

} // namespace

Box gridLayout(Rect area, BoardSize size, GridParts parts) {
    const Shape shape = shapeOf(area);
    if (shape == Shape::Upright) return uprightLayout(area, size, std::move(parts));
    if (shape == Shape::Sideways) return sidewaysLayout(area, size, std::move(parts));
    return windowLayout(area, size, std::move(parts), shape);
}

Box gridButtons(Shape shape, std::vector<Action> first, std::vector<Action> second) {
    const bool hasCaptions = shape != Shape::Sideways;
    if (shape == Shape::Upright)
        std::ranges::move(std::exchange(second, {}), std::back_inserter(first));
    const bool hasSecond = !second.empty();
    return column(tight, GameScreen::actionBar(std::move(first), hasCaptions),
                  GameScreen::actionBar(std::move(second), hasCaptions).onlyIf(hasSecond));
}

} // namespace gemline::ui
