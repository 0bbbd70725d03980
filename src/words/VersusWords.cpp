#include "words/VersusWords.hpp"

#include "words/Translate.hpp"

#include <cmath>

namespace gemline {
namespace {

std::int64_t wholePoints(double points) {
    return std::llround(points);
}

/// The figure is the difference of the two that a ranking shows.
std::string whereItGains(const RatedSwap& better, const RatedSwap& worse) {
    const std::int64_t lead = wholePoints(better.net()) - wholePoints(worse.net());
    if (better.own - worse.own >= worse.reply - better.reply) {
        return trn("On average it is {count} point better, mostly by scoring more in this turn.",
                   "On average it is {count} points better, mostly by scoring more in this turn.",
                   lead);
    }
    return trn("On average it is {count} point better, mostly by leaving the other player less.",
               "On average it is {count} points better, mostly by leaving the other player less.",
               lead);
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
    return paragraphOf(
        {whatItSurelyDoes(move.sure),
         move.reply > 0
             // TRANSLATORS: Both numbers are points. The reply is the other player's next turn.
             ? tr("Expect about {own} from this turn, and {reply} from the reply.", points)
             : tr("Expect about {own} from this turn.", points)});
}

std::string whyBetter(const RatedSwap& better, const RatedSwap& worse) {
    return paragraphOf({whatItSurelyDoes(better.sure), whereItGains(better, worse)});
}

} // namespace gemline
