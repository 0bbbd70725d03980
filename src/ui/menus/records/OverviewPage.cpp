#include "ui/menus/records/OverviewPage.hpp"

#include "core/grid/session/Puzzles.hpp"
#include "ui/menus/records/BadgesPage.hpp"
#include "ui/players/Characters.hpp"
#include "ui/widgets/Invitation.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

struct Feat {
    Statistic statistic;
    Message label;
    std::string_view emblem;
};

constexpr auto lifetimeFeats = std::to_array<Feat>({
    {Statistic::GemsCleared, msg("Gems cleared"), "cart"},
    {Statistic::BestMoveOnAnyBoard, msg("Best move"), "bolt"},
    {Statistic::LongestCascadeOnAnyBoard, msg("Longest cascade"), "wave"},
    {Statistic::DailyStreak, msg("Longest streak"), "calendar"},
    {Statistic::Dailies, msg("Dailies played"), "sun"},
    {Statistic::DuelsOfAnyKindWon, msg("Duels won"), "laurel"},
    {Statistic::DuelsOfAnyKind, msg("Duels played"), "swords"},
    {Statistic::GridGames, msg("Grid games"), "lantern"},
    {Statistic::GridMoves, msg("Moves made"), "lotus"},
    {Statistic::Flames, msg("Flames made"), "flame"},
    {Statistic::Stars, msg("Stars made"), "star"},
    {Statistic::Prisms, msg("Prisms made"), "rainbow"},
    {Statistic::Novas, msg("Novas made"), "nova"},
});

Box progressLine(std::string picture, std::string name, std::int64_t done, std::int64_t all) {
    return row(theme::gap, icon(std::move(picture), 32),
               column(2,
                      row(theme::gap, text(std::move(name), theme::small).grown(),
                          label(outOf(done, all), theme::strong.in(theme::gold))),
                      progressBar(real(done) / real(all), theme::gold))
                   .grown());
}

Box portraitAndProgress(Shell& shell) {
    const Standing& standing = shell.profile().standing();
    const std::string& name = shell.settings().row.players[Seat::One].name;
    Box portrait = tile(
        "portrait", [&shell] { shell.go(to::Portraits{}); },
        icon(portraitOf(shell.settings(), {}, Seat::One), theme::portraitSize));
    Box person =
        column(
            theme::tight,
            std::move(portrait).described(tr("Choose a portrait")).rounded(theme::portraitSize / 2),
            nameLabel(name, theme::strong.centred()))
            .fixedWidth(104)
            .down(Place::Centre);
    return well(row(
        theme::loose, std::move(person),
        column(theme::gap,
               progressLine("star_full", tr("Journey stars"), standing.journey().stars(),
                            3L * journeyLength()),
               progressLine("medal_gold", trc("tab", "Badges"),
                            std::ssize(badgesEarned(standing.statistics())), std::ssize(badges())),
               progressLine("emblem_jigsaw", tr("Puzzles solved"),
                            standing.statistics()[Statistic::Puzzles], puzzleCount()))
            .grown()));
}

/// The finest metal first.
Box finestBadges(const Statistics& statistics) {
    constexpr std::size_t mostShown = 4;
    std::vector<Badge> earned = badgesEarned(statistics);
    std::ranges::stable_sort(earned, std::greater(), &Badge::metal);
    Boxes medals;
    for (const Badge& badge : earned) {
        if (medals.size() < mostShown)
            medals.push_back(column(0, medal(badge.metal, badge.emblem, 64),
                                    text(titleOf(badge), theme::small.centred())));
    }
    return column(theme::tight, heading("medal", tr("Your finest badges")),
                  grid(theme::tight, 76, std::move(medals)))
        .onlyIf(!earned.empty());
}

Box nearestBadge(const Statistics& statistics) {
    const auto nearness = [&](const Badge& badge) {
        return badge.isEarned(statistics) ? -1
                                          : real(statistics[badge.statistic]) / real(badge.target);
    };
    const Badge& nearest = *std::ranges::max_element(badges(), {}, nearness);
    return column(theme::tight, heading("target", tr("Within reach")),
                  badgeBox(nearest, statistics))
        .onlyIf(!nearest.isEarned(statistics));
}

/// What has never been done is left out, since a nought is nothing to be proud of.
Box featsBox(const Statistics& statistics) {
    Boxes cells;
    for (const Feat& feat : lifetimeFeats) {
        if (statistics[feat.statistic] == 0) continue;
        cells.push_back(well(
            row(theme::gap, icon("emblem_" + std::string(feat.emblem), 40),
                column(0, label(grouped(statistics[feat.statistic]), theme::figure.in(theme::gold)),
                       text(tr(feat.label), theme::small))
                    .grown())));
    }
    return column(theme::tight, heading("sparkle", tr("In all your games")),
                  grid(theme::tight, 155, std::move(cells)));
}

} // namespace

Box overviewPage(Shell& shell) {
    const Statistics& statistics = shell.profile().standing().statistics();
    if (statistics[Statistic::GridGames] + statistics[Statistic::DuelsOfAnyKind] == 0) {
        const auto start = [&shell] {
            shell.start(
                {.mode = Mode::Journey, .level = shell.profile().standing().journey().next()});
        };
        return invitation(
            "card_journey", tr("Your story starts here"),
            tr("Stars, medals and badges will fill this page. The first badge is one game away."),
            {"invitation", tr("Begin the Journey"), "play", start});
    }
    return column(
        theme::loose, portraitAndProgress(shell),
        grid(theme::loose, 290, boxesOf(finestBadges(statistics), nearestBadge(statistics)), 2),
        featsBox(statistics));
}

} // namespace gemline::ui
