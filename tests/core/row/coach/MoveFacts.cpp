#include "MoveFacts.hpp"

#include "core/row/GemKinds.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string>

namespace gemline::test {
namespace {

std::string_view ownerOfRow(std::size_t row) {
    return row == 0 ? "your" : "their";
}

/// `stop` is what ends the caption.
void offerCaption(Claims& claims, const Replay& move, std::string_view stop) {
    const int change = move.row == 0 ? move.gain : -move.gain;
    std::string points = fmt::format(": {} {} {}", move.row == 0 ? "you" : "they",
                                     change < 0 ? "lose" : "gain", std::abs(change));
    if (move.row == 0 && change > 0) points = fmt::format(": +{}", change);
    if (change == 0) points.clear();
    const bool isOver = move.after.isOver();
    const int lead = move.after.lead();
    claims.offer(isOver && lead > 0, "Ends the game: you win by {}{}", lead, stop);
    claims.offer(isOver && lead < 0, "Ends the game: you lose by {}{}", -lead, stop);
    claims.offer(isOver && lead == 0, "Ends the game in a tie{}", stop);
    const auto offer = [&](bool holds, std::string_view pattern) {
        claims.offer(holds && !isOver, pattern, points, stop, ownerOfRow(move.row), move.colour(),
                     move.block.size(), move.runs, move.blasted);
    };
    const bool isBooster = move.power == GemPower::Booster;
    offer(move.standsAlone(), "Stands alone in {2} row{0}{1}");
    offer(move.grows() && !isBooster, "Grows {2} {3} block to {4}{0}{1}");
    offer(move.grows() && isBooster, "Boosts {2} {3} block{0}{1}");
    offer(move.grows() && move.isOfAPair(), "Pairs up {2} {3} gem{0}{1}");
    offer(move.joins && !move.isBomb(), "Joins two of {2} blocks{0}{1}");
    offer(move.splits, "Splits {2} {3} block{0}{1}");
    offer(move.splits && move.isOfAPair(), "Splits {2} {3} pair{0}{1}");
    offer(move.runs == 1, "Completes {2} {3} run{0}{1}");
    offer(move.runs > 1, "Cascade of {5} runs in {2} row{0}{1}");
    offer(move.blasted > 0, "Blows up {6} of {2} gems{0}{1}");
    offer(move.isBomb() && move.blasted == 0, "Blows up nothing{0}{1}");
}

/// A booster, a wildcard or a cascade that goes unnamed makes the sentence false.
bool offerAction(Claims& claims, const Replay& move, std::string_view subject) {
    const bool isOver = move.after.isOver();
    const int lead = move.after.lead();
    bool isSaid =
        claims.offer(isOver && lead > 0, "{} ends the game {} points ahead.", subject, lead);
    isSaid |=
        claims.offer(isOver && lead < 0, "{} ends the game {} points behind.", subject, -lead);
    isSaid |= claims.offer(isOver && lead == 0, "{} ends the game in a tie.", subject);
    const auto offer = [&](bool holds, GemPower power, std::string_view pattern) {
        isSaid |= claims.offer(holds && move.power == power && !isOver, pattern, subject,
                               ownerOfRow(move.row), move.colour(), move.block.size(), move.runs,
                               move.blasted);
    };
    using enum GemPower;
    const bool holdsBooster = std::ranges::count(move.block, Booster, &Gem::getPower) > 0;
    offer(move.standsAlone(), None, "{0} puts the gem by itself in {1} row.");
    offer(move.standsAlone(), Booster, "{0} puts the booster by itself in {1} row.");
    offer(move.standsAlone(), Wild, "{0} puts the wildcard by itself in {1} row.");
    offer(move.grows() && !holdsBooster, None, "{0} grows {1} {2} block to {3}.");
    offer(move.grows() && holdsBooster, None, "{0} grows {1} {2} block, which holds a booster.");
    offer(move.grows() && move.isOfAPair(), None, "{0} pairs up {1} {2} gem.");
    offer(move.grows(), Booster, "{0} adds the booster to {1} {2} block.");
    offer(move.grows(), Wild, "{0} adds the wildcard to {1} {2} block.");
    offer(move.joins, Wild, "{0} joins two of {1} blocks with the wildcard.");
    offer(move.splits && !holdsBooster && !move.touchesWildcard, None, "{0} splits {1} {2} block.");
    offer(move.splits && move.isOfAPair(), None, "{0} splits {1} {2} pair.");
    offer(move.splits, Booster, "{0} splits {1} {2} block with the booster.");
    offer(move.splits && move.touchesWildcard, None, "{0} splits {1} {2} block at a wildcard.");
    offer(move.splits && holdsBooster, None, "{0} splits {1} {2} block, which holds a booster.");
    offer(move.runs == 1, None, "{0} completes {1} {2} run.");
    offer(move.runs > 1, None, "{0} sets off a cascade of {4} runs in {1} row.");
    offer(move.blasted == 0, Bomb, "{0} blows up nothing.");
    offer(move.blasted > 0 && !move.joins, Bomb, "{0} blows up {5} of {1} gems.");
    offer(move.joins, Bomb, "{0} blows up {5} of {1} gems, which joins two blocks.");
    return isSaid;
}

/// Reads a reason in order, since "it" and "then" refer to the move that was last named.
class ReasonReader {
public:
    ReasonReader(Claims& claims, const MoveFacts& facts, std::string_view subject)
        : claims_(claims), facts_(facts), played_(facts.played), better_(facts.better),
          subject_(subject) {}

    void offerTruths() {
        if (claims_.sentence().starts_with("The next ") &&
            !claims_.sentence().starts_with(subject_))
            return offerNextGem();
        if (claims_.sentence().ends_with("open to a split.")) return offerSplitRisk();
        offerCaption(claims_, better_, ".");
        if (offerAction(claims_, played_, subject_)) isOfPlayed_ = true;
        if (offerAction(claims_, better_, "The better move")) isOfPlayed_ = false;
        offerHandingOver();
        offerPraise();
        offerEndings();
        offerPoints();
        offerPace();
        offerChances();
    }

    [[nodiscard]] int pointsTold() const { return isFragileBlock_ ? 0 : pointsTold_; }

private:
    [[nodiscard]] int missed() const { return better_.gain - played_.gain; }
    [[nodiscard]] const Replay& told() const { return isOfPlayed_ ? played_ : better_; }
    [[nodiscard]] const Replay& instead() const { return isOfPlayed_ ? better_ : played_; }
    [[nodiscard]] bool isOnOneBlock() const {
        return played_.row == better_.row && played_.blockStart == better_.blockStart;
    }

    static GemTrial scoringIn(const Replay& move, GemType colour, std::size_t row) {
        return {row == 0 ? move.after : move.after.turned(), colour, 0};
    }
    static GemTrial lossAfter(const Replay& move, GemType colour) {
        return {move.after.turned(), colour, 1};
    }

    void offerPraise() {
        const bool isSound = !facts_.isMistake();
        const bool isOpen = !facts_.looksLost() && !facts_.looksWon();
        claims_.offer(isSound && facts_.playedChance >= facts_.bestChance,
                      "Expert finds no better move.");
        claims_.offer(isSound && isOpen, "It is close to the best.");
        claims_.offer(isSound && facts_.looksLost(),
                      "The game looks lost, and Expert's move would change little.");
        claims_.offer(isSound && facts_.looksWon(),
                      "The game looks won, and Expert's move would change little.");
        claims_.offer(missed() >= 50 && facts_.looksLost(),
                      "The game looks lost, but points count.");
        claims_.offer(missed() >= 50 && facts_.looksWon(), "The game looks won, but points count.");
    }

    void offerEndings() {
        const bool ended = played_.after.isOver();
        const bool shouldEnd = better_.after.isOver();
        claims_.offer(ended && !shouldEnd,
                      "The better move plays on, with the chance to win at {}.",
                      truePercent(facts_.bestChance));
        claims_.offer(!ended && shouldEnd, "Playing on cuts the chance to win to {}.",
                      truePercent(facts_.playedChance));
        if (claims_.sentence().find(" lets ") == std::string_view::npos) return;
        const double risk = shareThatWinsAtOnce(played_.after.turned());
        const double betterRisk = shareThatWinsAtOnce(better_.after.turned());
        claims_.offer(
            !ended && !shouldEnd &&
                2 * (risk - betterRisk) >= facts_.bestChance - facts_.playedChance,
            "{} lets their next move win the game with {} of the pieces, against {} after "
            "the better move.",
            subject_, truePercent(risk), truePercent(betterRisk));
    }

    void offerPoints() {
        const int ours = played_.gain;
        const int best = better_.gain;
        const auto offer = [&](bool holds, std::string_view pattern) {
            if (claims_.offer(holds && missed() > 0, pattern, best, ours, -best, -ours, missed(),
                              ownerOfRow(better_.row), better_.colour()))
                pointsTold_ += missed();
        };
        offer(!isOfPlayed_ && ours >= 0, "It gains {0}, against {1}.");
        offer(!isOfPlayed_ && ours < 0 && best > 0, "It gains {0}, instead of giving away {3}.");
        offer(isOfPlayed_ && ours < 0 && best > 0,
              "It gives away {3}, where the better move gains {0}.");
        offer(isOfPlayed_ && best == 0, "It gives away {3}, and the better move nothing.");
        offer(isOfPlayed_ && best < 0, "It gives away {3}, and the better move only {2}.");
        offer(played_.splits && better_.splits && isOnOneBlock() && ours >= 0,
              "Both moves split {5} {6} block, but the better move takes {0}, against {1}.");
        offer(true, "The better move is also worth {4} more at once.");
        claims_.offer(missed() < 0, "{} is worth {} more at once.", subject_, -missed());
        claims_.offer(missed() > 0, "The better move is worth {} more at once.", missed());
        claims_.offer(facts_.gainsMost && best > 0, "No move gains more at once.");
    }

    void offerPace() {
        const int lead = better_.after.lead();
        const int room = better_.after.room();
        const int otherRoom = played_.after.room();
        claims_.offer(lead > 0 && room < otherRoom,
                      "The better move hurries the end while {} points ahead.", lead);
        claims_.offer(lead < 0 && room > otherRoom,
                      "The better move plays for time while {} points behind.", -lead);
        claims_.offer(room != otherRoom, "The fuller row then has room for {} more, not {}.", room,
                      otherRoom);
        const auto& rows = better_.after.rows;
        const bool isGift = better_.row == 1 && better_.gain <= 0;
        claims_.offer(isGift && lead > 0 && rows[1].size() > rows[0].size(),
                      "That hurries the end while you lead.");
        claims_.offer(isGift && rows[0].size() >= rows[1].size(),
                      "That keeps your row from filling yet.");
    }

    void offerChances() {
        const std::string best = truePercent(facts_.bestChance);
        const std::string played = truePercent(facts_.playedChance);
        const bool differ = best != played && !isOfPlayed_;
        claims_.offer(differ, "Its chance to win is {}, against {}, for no one plain reason.", best,
                      played);
        claims_.offer(differ && missed() < 0 && subject_ == "The obvious move",
                      "Its chance to win is {}, against {} for the obvious move.", best, played);
        claims_.offer(differ && subject_ == "The next best idea",
                      "Its chance to win is {}, against {} for the next best idea.", best, played);
        claims_.offer(best == played, "Its chance to win is {}, and another move is about as good.",
                      best);
        isOfPlayed_ |= claims_.offer(best != played, "That wins {} of games, and another move {}.",
                                     played, best);
        claims_.offer(facts_.isMistake(), "Choose it again to play it anyway.");
        claims_.offer(played_.row == better_.row && played_.splits == better_.splits &&
                          played_.joins == better_.joins && played_.colour() == better_.colour(),
                      "The better move is of the same kind, at another gap.");
    }

    void offerSplitRisk() {
        isOfPlayed_ = true;
        for (const GemType gem : allOf<GemType>()) {
            const GemTrial loss = lossAfter(played_, gem);
            const bool isWorse = loss.average > lossAfter(better_, gem).average;
            for (const std::string& colour : loss.splitColours) {
                claims_.offer(isWorse, "{} leaves your {} block more open to a split.", subject_,
                              colour);
                isFragileBlock_ |= claims_.offer(
                    isWorse && played_.grows() && better_.grows() && isOnOneBlock() &&
                        played_.colour() == colour,
                    "{} grows the same {} block as the better move, but leaves it more open to a "
                    "split.",
                    subject_, colour);
            }
        }
    }

    void offerNextGem() {
        for (const GemType colour : allOf<GemType>()) {
            if (!claims_.sentence().starts_with(fmt::format("The next {} ", nameOf(colour))))
                continue;
            const int loss = lossAfter(played_, colour).average;
            const int smaller = lossAfter(better_, colour).average;
            if (claims_.offer(isOfPlayed_ && loss > smaller,
                              "The next {} gem can then take {} from your row on average, not {}.",
                              nameOf(colour), loss, smaller))
                pointsTold_ += 3 * (loss - smaller);
            offerScoring(colour, 0);
            offerScoring(colour, 1);
            offerBothRows(colour);
        }
    }

    void offerScoring(GemType colour, std::size_t row) {
        const GemTrial here = scoringIn(told(), colour, row);
        const GemTrial there = scoringIn(instead(), colour, row);
        // More is better in the mover's row, and worse in the other.
        const bool isLarger = isOfPlayed_ == (row == 1);
        const int difference = (here.average - there.average) * (isLarger ? 1 : -1);
        const bool cascades = (isLarger ? here : there).alwaysCascades;
        const auto offer = [&](bool holds, std::string_view pattern) {
            if (claims_.offer(holds && difference > 0, pattern, nameOf(colour), ownerOfRow(row),
                              here.average, there.average))
                pointsTold_ += 3 * difference;
        };
        offer(!cascades, "The next {0} gem can then score {2} in {1} row on average, not {3}.");
        offer(
            cascades && isLarger,
            "The next {0} gem can then set off a cascade in {1} row, for {2} on average, not {3}.");
        offer(cascades && !isLarger,
              "The next {0} gem can then score {2} in {1} row on average, not {3} by a cascade.");
    }

    void offerHandingOver() {
        const bool isGift = played_.row == 1 && better_.row == 0;
        isOfPlayed_ |= claims_.offer(isGift && played_.power == GemPower::None,
                                     "{} hands their row the gem.", subject_);
        isOfPlayed_ |= claims_.offer(isGift && played_.power == GemPower::Booster,
                                     "{} hands their row the booster.", subject_);
    }

    void offerBothRows(GemType colour) {
        const int theirs = scoringIn(played_, colour, 1).average;
        const int fewer = scoringIn(better_, colour, 1).average;
        const int own = scoringIn(played_, colour, 0).average;
        const int more = scoringIn(better_, colour, 0).average;
        if (claims_.offer(isOfPlayed_ && theirs > fewer && own < more,
                          "The next {} gem can then score {} there on average, not {}; in your row "
                          "only {}, not {}.",
                          nameOf(colour), theirs, fewer, own, more))
            pointsTold_ += 3 * (theirs - fewer + more - own);
    }

    Claims& claims_;
    const MoveFacts& facts_;
    const Replay& played_;
    const Replay& better_;
    std::string_view subject_;
    bool isOfPlayed_ = false;
    bool isFragileBlock_ = false;
    int pointsTold_ = 0;
};

} // namespace

double MoveFacts::oddsLost(double least) const {
    const auto logOdds = [least](double chance) {
        return -std::log(1 / std::clamp(chance, least, 0.99) - 1);
    };
    return logOdds(bestChance) - logOdds(playedChance);
}

int MoveFacts::marginLost() const {
    return (looksLost() || looksWon()) && playedChance < 1 ? better.gain - played.gain : 0;
}

bool MoveFacts::losesChance() const {
    return bestChance - playedChance > 0.03 || oddsLost(0.01) >= std::numbers::ln2;
}

void checkCaption(Claims& claims, std::string_view text, const Replay& move) {
    claims.check(text, [&] { offerCaption(claims, move, ""); });
}

int checkReason(Claims& claims, std::string_view text, const MoveFacts& facts,
                std::string_view subject) {
    ReasonReader reader(claims, facts, subject);
    claims.check(text, [&] { reader.offerTruths(); });
    return reader.pointsTold();
}

} // namespace gemline::test
