#pragma once

#include "ui/row/table/RowLayout.hpp"

#include "support/Tester.hpp"

namespace gemline::test {

/// Between two humans, unless a rival is given.
inline RowSession duelFrom(RuleSet rules, std::string_view mine, std::string_view theirs,
                           std::string_view hand, std::optional<Opponent> rival = {}) {
    return {{1, 1, {{Player{}, Player{"", rival}}}},
            History(RowGame(rowPosition(rules, mine, theirs, hand), Random(1)))};
}

template <class Layout = ui::RowLayout>
ui::Point placeIn(Tester& tester, Seat seat, float place) {
    return Layout(tester.app().area()).trays[seat].pointAt(place);
}

template <class Layout = ui::RowLayout>
ui::Point placeOf(Tester& tester, RowMove move) {
    return placeIn<Layout>(tester, move.row, ui::real(move.gap));
}

} // namespace gemline::test
