#include "ui/menus/records/BadgesPage.hpp"

#include "core/standing/Badges.hpp"
#include "ui/controls/ControlPainter.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

void drawBadge(Surface& surface, Rect rect, const Badge& badge, std::int64_t value) {
    const bool isEarned = value >= badge.target;
    drawWell(surface, rect);
    drawMedal(surface, isEarned ? badge.metal : Medal::None, badge.emblem,
              rect.cutLeft(74).at(0.52F, 0.53F), 72);
    rect = rect.inset(4, 6);
    rect.cutRight(4);
    drawLabel(surface, badge.title, rect.cutTop(20),
              theme::strong.in(isEarned ? theme::gold : theme::white));
    if (!isEarned && badge.target > 1) {
        Rect line = rect.cutBottom(14);
        const std::string count = fmt::format("{} / {}", grouped(value), grouped(badge.target));
        drawLabel(surface, count, line.cutRight(surface.widthOf(count, theme::small) + 1, 6),
                  theme::small.right());
        drawBar(surface, line.atMost(line.width, 6), real(value) / real(badge.target),
                surface.palette.accent);
    }
    drawParagraph(surface, badge.task, rect, theme::small);
}

} // namespace

void addBadgesPage(Form& form, Scroller& scroller, const Statistics& statistics) {
    constexpr int across = 3;
    constexpr float height = 86;
    std::vector<const Badge*> sorted;
    for (const Badge& badge : badges()) sorted.push_back(&badge);
    const auto unearned = std::ranges::stable_partition(
        sorted, [&](const Badge* badge) { return badge->isEarned(statistics); });
    const std::string count =
        fmt::format("{} of {} badges", sorted.size() - unearned.size(), sorted.size());
    form.add(drawing({}, [count, header = form.header()](Surface& surface) {
        drawLabel(surface, count, header, theme::strong.right().outlined());
    }));

    const int rows = rowsFor(sorted.size(), across);
    const Rect list = scroller.place(form.body().inset(-6, -4), real(rows) * (height + 6));
    int index = 0;
    for (const Badge* badge : sorted) {
        const Rect rect = list.row(index / across, rows, 6).column(index % across, across, 6);
        ++index;
        // Tiles, so that the arrows scroll the list.
        form.add(scroller.inList(
            {.look = Look::Tile,
             .rect = rect,
             .paint = [&statistics, rect, badge](Surface& surface, ControlState state) {
                 drawBadge(surface, rect, *badge, statistics[badge->statistic]);
                 drawState(surface, rect, theme::radius, {.focused = state.focused});
             }}));
    }
}

} // namespace gemline::ui
