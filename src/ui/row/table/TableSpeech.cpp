#include "ui/row/table/TableSpeech.hpp"

#include <iterator>

namespace gemline::ui {
namespace {

std::string spokenName(const Gem& gem) {
    // TRANSLATORS: A screen reader says these: a gem of Gem Row, with the points that are on it.
    constexpr auto colours = std::to_array<Entry<GemType, Message>>(
        {{GemType::Green, msgc("spoken", "green {points}")},
         {GemType::Blue, msgc("spoken", "blue {points}")},
         {GemType::Orange, msgc("spoken", "orange {points}")}});
    const Arguments points{{"points", gem.getPoints()}};
    std::string plain = tr(lookUp(colours, gem.getType()), points);
    switch (gem.getPower()) {
    case GemPower::Bomb: return trc("spoken", "bomb");
    case GemPower::Wild: return trc("spoken", "wildcard {points}", points);
    case GemPower::Booster: return trc("spoken", "{gem} booster", {{"gem", plain}});
    case GemPower::None: break;
    }
    return plain;
}

std::string rowName(const Owner& owner) {
    return tr({msgc("spoken", "Your row"), msgc("spoken", "{name}'s row")}, owner);
}

std::string spokenRow(const GemList& row, const Owner& owner) {
    std::vector<std::string> parts{rowName(owner)};
    for (const Gem& gem : row) parts.push_back(spokenName(gem));
    if (row.size() == 0) parts.push_back(trc("spoken", "empty"));
    return spokenList(parts);
}

std::string spokenGap(const RowPosition& position, RowMove move, const PerSeat<Owner>& owners) {
    const GemList& row = position.rows[move.row];
    const auto gemAt = [&](int index) { return spokenName(*std::next(row.begin(), index)); };
    return spokenList(
        {rowName(owners[move.row]),
         trc("spoken", "gap {number} of {gaps}",
             {{"number", move.gap + 1}, {"gaps", row.size() + 1}}),
         move.gap > 0 ? trc("spoken", "after {gem}", {{"gem", gemAt(move.gap - 1)}}) : "",
         move.gap < row.size() ? trc("spoken", "before {gem}", {{"gem", gemAt(move.gap)}}) : ""});
}

} // namespace

std::string tableInstructions() {
    return paragraphOf(
        {tr("Choose a gap with the arrows, then press Enter."), trc("spoken", "H gives a hint.")});
}

std::string spokenMove(const RowPosition& position, RowMove move, const PerSeat<Owner>& owners) {
    return spokenList({spokenName(position.hand), spokenGap(position, move, owners)});
}

AccessibleItems describeTable(const RowTable& table, const PerSeat<Owner>& owners,
                              const std::vector<Mark>& marks, bool isChoosing) {
    const RowPosition& position = table.position();
    AccessibleItems items;
    for (const Seat seat : bothSeats)
        items.push_back({spokenRow(position.rows[seat], owners[seat])});
    for (const Mark& mark : marks)
        items.push_back({spokenList({mark.words, mark.gem ? spokenName(*mark.gem) : "",
                                     spokenGap(position, mark.move, owners)}),
                         true});
    if (!isChoosing) return items;
    items.push_back({trc("spoken", "In hand: {gem}", {{"gem", spokenName(position.hand)}}), true});
    if (table.held()) items.push_back({spokenGap(position, table.held()->move, owners), true});
    return items;
}

} // namespace gemline::ui
