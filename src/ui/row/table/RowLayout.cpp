#include "ui/row/table/RowLayout.hpp"

namespace gemline::ui {
namespace {

constexpr float chairHeight = 96;

/// `cut` takes from the side that the seat is on.
RowLayout::SeatLayout seatLayoutIn(Rect band, Rect (Rect::*cut)(float, float)) {
    const Rect portrait = (band.*cut)(chairHeight, 4);
    band = band.inset(0, 14);
    const Rect plate = (band.*cut)(148, theme::gap);
    return {portrait, plate, (band.*cut)(std::min(band.width, 340.F), 0)};
}

} // namespace

RowLayout::RowLayout(Rect area) {
    area = area.inset(8, 6).atMost(1180, 720);
    Rect top = area.cutTop(chairHeight, 10);
    Rect bottom = area.cutBottom(chairHeight, 2);
    heading = top.cutRight(190, theme::gap).inset(0, 14);
    buttons = bottom.cutLeft(252, theme::gap).atMost(252, 54);
    seats = {{seatLayoutIn(top, &Rect::cutLeft), seatLayoutIn(bottom, &Rect::cutRight)}};

    const float rowHeight =
        std::min(Tray::fitting(area).rect.height, area.height * 0.235F) + Tray::plaqueHeight;
    trays = {{Tray::fitting(area.cutTop(rowHeight, 6)),
              Tray::fitting(area.cutBottom(rowHeight, Tray::pinHeight))}};
    middle = area.atMost(780, 112);
    message = middle.inset(12, 8);
    pedestal = message.cutLeft(88, 12).centre();
    lead = message.cutRight(168, 14);
}

} // namespace gemline::ui
