#include "core/standing/RivalRatings.hpp"

#include "core/save/format/ContentList.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace gemline {
namespace {

/// The arena plays enough games to leave little doubt.
constexpr double deviationOfRivals = 30;

struct RivalLadder {
    DuelKind kind = DuelKind::Classic;
    std::map<Opponent, int> ratings{};
    std::string unknownFields{};
};

void visitLadder(Fields& fields, RivalLadder& ladder) {
    fields.name("rules", ladder.kind);
    for (const Opponent rival : allOf<Opponent>())
        fields.number(std::string(nameOf(rival)).c_str(), ladder.ratings[rival], storedCounts);
}

} // namespace

GlickoRating ratingOf(Opponent rival, DuelKind kind) {
    static const auto ladders =
        readContentList("ratings.json", "gemline-ratings", "ratings", visitLadder);
    return {static_cast<double>(rowFor(ladders, kind, &RivalLadder::kind).ratings.at(rival)),
            deviationOfRivals};
}

Opponent rivalNearest(double rating, DuelKind kind) {
    return std::ranges::min(allOf<Opponent>(), {}, [&](Opponent rival) {
        return std::abs(ratingOf(rival, kind).value - rating);
    });
}

} // namespace gemline
