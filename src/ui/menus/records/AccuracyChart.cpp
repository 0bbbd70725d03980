#include "ui/menus/records/AccuracyChart.hpp"

#include "ui/widgets/Panels.hpp"
#include "words/Translate.hpp"

#include <numeric>

namespace gemline::ui {
namespace {

constexpr int gamesInChart = 24;

std::vector<int> latestAccuracies(const Profile& profile, GameKind game) {
    const std::vector<std::size_t>& order = profile.standing().duels().inOrder();
    std::vector<int> latest;
    for (auto place = order.rbegin(); place != order.rend() && std::ssize(latest) < gamesInChart;
         ++place) {
        const DuelRecord& duel = profile.records().duels[*place];
        if (duel.accuracy > 0 && !duel.assisted && duel.opponent && gameOf(duel.kind) == game)
            latest.insert(latest.begin(), duel.accuracy);
    }
    return latest;
}

void drawChart(Surface& surface, Rect plot, const std::vector<int>& figures) {
    const Rect scale = plot.cutLeft(surface.widthOf(percentage(100), theme::small), theme::gap);
    plot = plot.inset(0, theme::gap);
    for (const int mark : {0, 50, 100}) {
        const float y = plot.at(0, 1 - real(mark) / 100).y;
        surface.line({plot.x, y}, {plot.right(), y}, 1, theme::white.faded(0.18F));
        surface.text(percentage(mark), {scale.right(), y}, theme::small.right());
    }
    const auto pointOf = [&](std::size_t game) {
        return plot.at((real(game) + 0.5F) / real(figures.size()), 1 - real(figures[game]) / 100);
    };
    for (std::size_t game = 1; game < figures.size(); ++game)
        surface.line(pointOf(game - 1), pointOf(game), 2, theme::gold.faded(0.7F));
    for (std::size_t game = 0; game < figures.size(); ++game)
        drawDot(surface, pointOf(game), game + 1 == figures.size() ? 12 : 7, theme::gold);
}

} // namespace

Box accuracyChart(const Profile& profile, GameKind game) {
    const std::vector<int> figures = latestAccuracies(profile, game);
    if (figures.empty())
        return well(
            column(theme::tight, heading("chart", tr("Accuracy")),
                   text(tr("Finish an unassisted game against a rival to see your accuracy."),
                        theme::small)));
    const int average =
        std::reduce(figures.begin(), figures.end()) / static_cast<int>(figures.size());
    const std::string summary =
        trn("{percent} on average over {count} game", "{percent} on average over {count} games",
            figures.size(), {{"percent", percentage(average)}});
    return well(
        column(theme::tight, heading("chart", tr("Accuracy")), text(summary),
               drawing([figures](Surface& surface, Rect rect) {
                   drawChart(surface, rect, figures);
               }).fixedHeight(110),
               row(theme::gap, text(trc("games in a chart", "Earlier"), theme::small).grown(),
                   text(trc("games in a chart", "Latest"), theme::small))));
}

} // namespace gemline::ui
