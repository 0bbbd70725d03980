#include "GameFacts.hpp"

#include "words/coach/ReviewWords.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

namespace gemline::test {
namespace {

/// One seat's chance through a game.
struct SeatStory {
    const GameFacts& game;
    Seat seat;

    [[nodiscard]] bool moves(std::size_t move) const {
        return (move % 2 == 0) == (seat == Seat::One);
    }
    [[nodiscard]] double dealt(std::size_t move) const {
        return moves(move) ? game[move].bestChance : 1 - game[move].bestChance;
    }
    [[nodiscard]] double played(std::size_t move) const {
        return moves(move) ? game[move].playedChance : 1 - game[move].playedChance;
    }
    [[nodiscard]] double last() const { return played(game.size() - 1); }
    [[nodiscard]] double slip(std::size_t move) const {
        return moves(move) ? dealt(move) - played(move) : 0;
    }
    [[nodiscard]] double gemHarm(std::size_t move) const {
        return move == 0 ? 0 : played(move - 1) - dealt(move);
    }
    [[nodiscard]] double most(double (SeatStory::*measure)(std::size_t) const,
                              std::size_t from = 0) const {
        double highest = 0;
        for (std::size_t move = from; move < game.size(); ++move)
            highest = std::max(highest, (this->*measure)(move));
        return highest;
    }
};

void offerKeyMoments(Claims& claims, const SeatStory& story, const std::string& owner,
                     bool mayBlameAGem) {
    const double worstSlip = story.most(&SeatStory::slip);
    const double worstGem = story.most(&SeatStory::gemHarm);
    claims.offer(worstSlip <= 0.03 && worstGem < 0.05, "No one move or gem decided this game.");
    for (std::size_t move = 0; move < story.game.size(); ++move) {
        const std::string dealt = truePercent(story.dealt(move));
        const std::string played = truePercent(story.played(move));
        claims.offer(story.slip(move) > 0.08 && story.dealt(move) >= 0.5 &&
                         story.most(&SeatStory::played, move) < 0.5,
                     "Move {} was the turning point: it cut {} chance to win from {} to {}.",
                     move + 1, owner, dealt, played);
        claims.offer(story.slip(move) == worstSlip && worstSlip > 0.03,
                     "Move {} was {} biggest slip: it cut the chance to win from {} to {}.",
                     move + 1, owner, dealt, played);
        claims.offer(mayBlameAGem && story.gemHarm(move) == worstGem && worstGem > worstSlip,
                     "The gem dealt for move {} hurt most: it cut {} chance to win from {} to {}.",
                     move + 1, owner, truePercent(story.played(move > 0 ? move - 1 : 0)), dealt);
    }
}

void checkWords(Claims& claims, const Review& review, const GameFacts& game,
                std::optional<Seat> resigned) {
    const PerSeat<Owner> names{{Owner::named("Ann"), Owner::named("Bo")}};
    const std::string text = gameSummaryText(review, resigned, names);
    if (resigned && !text.starts_with(names[*resigned].name + " resigned")) claims.refute(text);
    claims.check(text, [&] {
        for (const Seat seat : bothSeats) {
            claims.offer(resigned == seat && game.empty(), "{} resigned before the first move.",
                         names[seat].name);
            const SeatStory story{game, seat};
            if (game.empty() || (resigned ? resigned != seat : story.last() > 0.5)) continue;
            claims.offer(resigned == seat,
                         "{} resigned after move {}, with the chance to win at {}.",
                         names[seat].name, game.size(), truePercent(story.last()));
            offerKeyMoments(claims, story, names[seat].name + "'s",
                            !resigned || story.last() < 0.5);
        }
    });
}

double penaltyOf(const MoveFacts& move) {
    const double decided = std::max(move.oddsLost(0.0001) / 4, move.marginLost() / 1000.0);
    return std::max(move.bestChance - move.playedChance, std::min(decided, 0.25));
}

void checkFigures(Claims& claims, const Review& review, const SeatStory& story) {
    int moves = 0;
    int lucky = 0;
    int unlucky = 0;
    std::size_t mistakes = 0;
    double penalties = 0;
    for (std::size_t move = story.moves(0) ? 0 : 1; move < story.game.size(); move += 2) {
        ++moves;
        lucky += story.gemHarm(move) <= -0.05 ? 1 : 0;
        unlucky += story.gemHarm(move) >= 0.05 ? 1 : 0;
        mistakes += story.game[move].isMistake() ? 1U : 0U;
        penalties += penaltyOf(story.game[move]);
    }
    const bool anyoneScored =
        std::ranges::any_of(story.game, [](const MoveFacts& any) { return any.played.gain != 0; });
    const long accuracy = moves < 8 || !anyoneScored
                              ? -1
                              : std::lround(100 * std::pow(0.5, penalties / moves / 0.03));
    if (accuracyOf(review, story.seat).value_or(-1) != accuracy) claims.refute("The accuracy");
    if (mistakesBy(review, story.seat).size() != mistakes) claims.refute("The count of mistakes");
    if (countGems(review, story.seat, GemLuck::Good) != lucky ||
        countGems(review, story.seat, GemLuck::Bad) != unlucky)
        claims.refute("The count of gems");
}

} // namespace

void checkSummary(Claims& claims, const Review& review, const GameFacts& game,
                  std::optional<Seat> resigned) {
    checkWords(claims, review, game, resigned);
    for (const Seat seat : bothSeats) checkFigures(claims, review, {game, seat});
}

} // namespace gemline::test
