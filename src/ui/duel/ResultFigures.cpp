#include "ui/duel/ResultFigures.hpp"

#include "core/game/MatchScore.hpp"
#include "ui/players/MatchWords.hpp"
#include "ui/players/PlayerWidgets.hpp"
#include "ui/widgets/Panels.hpp"
#include "words/DuelLabels.hpp"
#include "words/Translate.hpp"

#include <algorithm>
#include <cmath>

namespace gemline::ui {
namespace {

std::string whyUnrated(RatingStake stake) {
    switch (stake) {
    case RatingStake::KnownDeal: return tr("Not rated, since you had seen these gems.");
    case RatingStake::OnlyIfLost:
    case RatingStake::Assisted: return tr("Not rated, since it was assisted.");
    case RatingStake::Rated:
    case RatingStake::None: break;
    }
    return "";
}

/// A dot for each win that is needed, filled from the middle outwards.
Box winDots(const Duel& game, Seat seat) {
    constexpr float spacing = 15;
    const int needed = winsNeededIn(game.match.format);
    const auto paint = [seat, needed, wins = game.series().wins[seat]](Surface& surface,
                                                                       Rect rect) {
        for (int win = 0; win < needed; ++win) {
            const Rect place = rect.column(seat == Seat::One ? needed - 1 - win : win, needed);
            drawDot(surface, place.centre(), 11, colourOf(seat).faded(win < wins ? 1 : 0.2F));
        }
    };
    return drawing(paint).sized({spacing * real(needed), spacing}).onlyIf(needed > 0);
}

Box roundBar(Seat seat, int points, float share) {
    const auto paint = [seat, share](Surface& surface, Rect rect) {
        surface.fill(rect.cutBottom(std::max(2.F, rect.height * share)), 3, {colourOf(seat)});
    };
    return column(0, drawing(paint).tall(24, 56).widthAtMost(28).grown(),
                  label(grouped(points), theme::small.in(colourOf(seat)).centred()))
        .grown();
}

} // namespace

Box ratingChangeBox(const PlayerRating& rating, const Duel& game, float progress) {
    const auto change = rating.changeIn(game);
    if (!change) return text(whyUnrated(rating.stakeIn(game)), theme::small.centred());
    const std::int64_t gain = std::lround(change->after.value) - std::lround(change->before.value);
    const GlickoRating shown{
        std::lerp(change->before.value, change->after.value, static_cast<double>(progress))};
    return row(theme::gap, label(labelOf(shown), theme::strong),
               tag(withSign(gain), gain < 0 ? theme::bad : theme::good))
        .named("rating")
        .across(Place::Centre);
}

Box matchBox(const Duel& game) {
    if (game.match.format == MatchFormat::Single) return nothing();
    const auto winner = matchScoreOf(game).winner;
    const auto side = [&](Seat seat) {
        return winner == seat ? icon("emblem_trophy", theme::iconSize) : winDots(game, seat);
    };
    Box line =
        row(theme::gap, side(Seat::One),
            text(tallyOfMatch(game), theme::strong.in(theme::gold).centred()), side(Seat::Two));
    return outlined(well(std::move(line).across(Place::Centre), theme::tight),
                    theme::gold.faded(winner ? 1 : 0), 1.5F)
        .named("match");
}

std::vector<PerSeat<int>> pointsByRound(const VersusSession& game) {
    std::vector<PerSeat<int>> rounds;
    VersusGame replay = game.history.start();
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        rounds.resize(static_cast<std::size_t>(replay.position().round()));
        const VersusTurn turn = game.history.replay(move, replay);
        rounds.back()[turn.mover] += turn.points;
    }
    return rounds;
}

Box roundsChart(const std::vector<PerSeat<int>>& rounds, float progress) {
    int most = 1;
    for (const PerSeat<int>& round : rounds) most = std::max(most, std::ranges::max(round.values));
    Boxes pairs;
    for (const PerSeat<int>& round : rounds) {
        const auto bar = [&](Seat seat) {
            return roundBar(seat, round[seat], progress * real(round[seat]) / real(most))
                .wide(20, 28);
        };
        pairs.push_back(
            stack(row(2, bar(Seat::One), bar(Seat::Two)).across(Place::Centre)).grown());
    }
    return column(theme::tight, text(tr("Points, round by round"), theme::small.centred()),
                  well(row(theme::tight, std::move(pairs)), theme::tight).fitting(TextFit::Width))
        .onlyIf(!rounds.empty());
}

} // namespace gemline::ui
