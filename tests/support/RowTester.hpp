#pragma once

#include "ui/row/table/TableLayout.hpp"

#include "support/Tester.hpp"

namespace gemline::test {

/// Between two humans, unless a rival is given.
inline RowSession duelFrom(RuleSet rules, std::string_view mine, std::string_view theirs,
                           std::string_view hand, std::optional<Opponent> rival = {}) {
    return {{1, 1, {{Player{}, Player{"", rival}}}},
            History(RowGame(rowPosition(rules, mine, theirs, hand), Random(1)))};
}

/// Upright, only while no row has more than four gems.
inline ui::TablePlaces tableOf(Tester& tester) {
    tester.look();
    return ui::tablePlaces(tester.app().controls(), ui::shapeOf(tester.app().area()), 0);
}

inline ui::Point placeIn(Tester& tester, Seat seat, float place) {
    return tableOf(tester).trays[seat].pointAt(place);
}

inline ui::Point placeOf(Tester& tester, RowMove move) {
    return placeIn(tester, move.row, ui::real(move.gap));
}

} // namespace gemline::test
