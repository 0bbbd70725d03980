#include "ui/row/coach/AccuracyTrend.hpp"

#include "core/util/Text.hpp"
#include "ui/draw/Primitives.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <fmt/format.h>

#include <numeric>

namespace gemline::ui {
namespace {

constexpr int gamesInTrend = 24;

std::vector<int> latestAccuracies(const Records& records) {
    std::vector<int> latest;
    for (auto duel = records.duels.rbegin();
         duel != records.duels.rend() && std::ssize(latest) < gamesInTrend; ++duel) {
        if (duel->accuracy > 0 && !duel->assisted) latest.insert(latest.begin(), duel->accuracy);
    }
    return latest;
}

} // namespace

void drawAccuracyTrend(Surface& surface, Rect rect, const Records& records) {
    const std::vector<int> figures = latestAccuracies(records);
    rect.cutTop(theme::gap);
    drawWell(surface, rect);
    rect = rect.inset(12, 8);
    const auto count = static_cast<int>(figures.size());
    const std::string title =
        count == 0 ? "Finish an unassisted game against a rival to see your accuracy."
                   : fmt::format("Accuracy: {}% on average over your last {}",
                                 std::reduce(figures.begin(), figures.end()) / count,
                                 counted(count, "game"));
    drawLabel(surface, title, rect.cutTop(22, 20), theme::strong);
    int index = 0;
    for (const int figure : figures) {
        const Rect bar = rect.column(index++, gamesInTrend, 4)
                             .cutBottom(std::max(rect.height * real(figure) / 100, 4.F));
        surface.fill(bar, 2, theme::primary);
        surface.text(std::to_string(figure), bar.at(0.5F, 0) - Point{0, 10},
                     theme::small.centred());
    }
}

} // namespace gemline::ui
