#include "ui/menus/records/LifetimePage.hpp"

#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

struct LifetimeFigure {
    Statistic statistic;
    std::string_view label;
    std::string_view emblem;
};

constexpr auto lifetimeFigures = std::to_array<LifetimeFigure>({
    {Statistic::GridGames, "Grid games", "lantern"},
    {Statistic::GridMoves, "Moves", "lotus"},
    {Statistic::GemsCleared, "Gems cleared", "cart"},
    {Statistic::Flames, "Flames", "flame"},
    {Statistic::Stars, "Star gems", "star"},
    {Statistic::Prisms, "Prisms", "rainbow"},
    {Statistic::Novas, "Novas", "nova"},
    {Statistic::BestMoveOnAnyBoard, "Best move", "bolt"},
    {Statistic::LongestCascadeOnAnyBoard, "Longest cascade", "wave"},
    {Statistic::JourneyStars, "Journey stars", "compass"},
    {Statistic::Dailies, "Dailies", "sun"},
    {Statistic::DailyStreak, "Longest streak", "calendar"},
    {Statistic::Puzzles, "Puzzles solved", "jigsaw"},
    {Statistic::Duels, "Duels", "swords"},
    {Statistic::DuelsWon, "Duels won", "laurel"},
});

} // namespace

void addLifetimePage(Form& form, const Statistics& statistics) {
    constexpr int across = 3;
    const Rect room = form.body();
    form.add(drawing(room, [&statistics, room](Surface& surface) {
        int index = 0;
        for (const LifetimeFigure& figure : lifetimeFigures) {
            Rect rect = room.row(index / across, rowsFor(lifetimeFigures.size(), across), 6)
                            .column(index % across, across, 6);
            ++index;
            drawWell(surface, rect);
            drawIcon(surface, fmt::format("emblem_{}", figure.emblem), rect.cutLeft(70).centre(),
                     48);
            rect = rect.atMost(rect.width - 4, 48);
            drawLabel(surface, grouped(statistics[figure.statistic]), rect.cutTop(28),
                      theme::figure.in(theme::gold));
            drawLabel(surface, figure.label, rect, theme::small);
        }
    }));
}

} // namespace gemline::ui
