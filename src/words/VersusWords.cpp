#include "words/VersusWords.hpp"

#include "words/Translate.hpp"

#include <cmath>

namespace gemline {
namespace {

std::int64_t wholePoints(double points) {
    return std::llround(points);
}

std::string whereItGains(const RatedSwap& better, const RatedSwap& worse) {
    const double own = better.own - worse.own;
    const double reply = worse.reply - better.reply;
    if (own >= reply) {
        return trn("On average that scores {count} point more in this turn.",
                   "On average that scores {count} points more in this turn.", wholePoints(own));
    }
    return trn("On average that leaves the other player {count} point fewer.",
               "On average that leaves the other player {count} points fewer.", wholePoints(reply));
}

} // namespace

std::string whatItSurelyDoes(const SureGain& gain) {
    if (gain.isFree) {
        return trn("It clears {count} gem and earns a free move.",
                   "It clears {count} gems and earns a free move.", gain.gems);
    }
    if (gain.setsOffSpecial) {
        return trn("It sets off a special, for {count} gem.",
                   "It sets off a special, for {count} gems.", gain.gems);
    }
    return trn("It clears {count} gem.", "It clears {count} gems.", gain.gems);
}

std::string whyGood(const RatedSwap& move) {
    const Arguments points{{"own", wholePoints(move.own)}, {"reply", wholePoints(move.reply)}};
    // TRANSLATORS: Both numbers are points. The reply is the other player's next turn.
    return paragraphOf(
        {whatItSurelyDoes(move.sure),
         move.reply > 0
             ? tr("Expect about {own} from this turn, and {reply} from the reply.", points)
             : tr("Expect about {own} from this turn.", points)});
}

std::string whyBetter(const RatedSwap& better, const RatedSwap& worse) {
    return paragraphOf({whatItSurelyDoes(better.sure), whereItGains(better, worse)});
}

} // namespace gemline
