#pragma once

#include "ui/widgets/Panels.hpp"

namespace gemline::ui {

inline Box noticeBox(std::string notice) {
    Box box =
        stack(text(std::move(notice), theme::body.centred())).padded(theme::loose, theme::gap);
    return outlined(std::move(box).painted([](Surface& surface, Rect rect) {
        surface.fill(rect, theme::radius, {surface.palette.deep});
    }),
                    theme::gold, 1.5F);
}

} // namespace gemline::ui
