#pragma once

#include "ui/row/table/Tray.hpp"

namespace gemline::ui {

struct ReviewLayout : TablePlaces {
    Rect summary; ///< It holds the next two.
    PerSeat<Rect> players{};
    Rect graph;
    Rect comment; ///< It holds the pedestal and the next two.
    Rect message;
    Rect figures;
    Rect buttons;

    explicit ReviewLayout(Rect area) {
        area = area.inset(8, 6).atMost(940, 680);
        buttons = area.cutBottom(theme::controlHeight + 2, 6);
        summary = area.cutTop(140, Tray::pinHeight);
        graph = summary.inset(10, 6);
        graph.cutBottom(18, 2);
        const Rect both = graph.cutLeft(236, 4);
        players = {{both.row(0, 2), both.row(1, 2)}};

        const float rowHeight = (area.height - 112 - Tray::pinHeight) / 2;
        trays = {{Tray::fitting(area.cutTop(rowHeight, 4)),
                  Tray::fitting(area.cutBottom(rowHeight, Tray::pinHeight - 2))}};
        comment = area;
        message = comment.inset(10, 6);
        pedestal = message.cutLeft(86, 10).centre();
        figures = message.cutRight(200, 10);
    }
};

} // namespace gemline::ui
