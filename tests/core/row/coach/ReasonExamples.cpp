#include "ReasonExamples.hpp"

#include "support/Games.hpp"

namespace gemline::test {
namespace {

std::string gemSpelledOut(std::string_view gem) {
    constexpr auto colours = std::to_array<Entry<char, std::string_view>>(
        {{'B', "BLUE"}, {'G', "GREEN"}, {'O', "ORANGE"}});
    return std::string(lookUp(colours, gem.front())).append(gem.substr(1));
}

/// "B5 G10" as a row; a number alone is that many single gems of 5 points.
std::string spelledOut(std::string_view row) {
    GemList gems;
    for (auto word = takeWord(row); !word.empty(); word = takeWord(row)) {
        const auto count = parseInteger<int>(word);
        for (const Gem& gem : parseRow(count ? singles(*count, 5) : gemSpelledOut(word))) {
            gems.insertBefore(gem, gems.size());
        }
    }
    return gems.toString();
}

} // namespace

RowPosition positionOf(const ReasonExample& example) {
    const auto parts = split(example.position, "|");
    return rowPosition(example.rules, spelledOut(parts[0]), spelledOut(parts[1]),
                       spelledOut(parts[2]));
}

MoveVerdict verdictOf(const ReasonExample& example) {
    const RowPosition position = positionOf(example);
    return {Seat::One,
            example.played,
            example.better,
            example.playedChance,
            example.bestChance,
            effectOf(position, example.played).gain(),
            effectOf(position, example.better).gain()};
}

std::vector<ReasonExample> reasonExamples() {
    using enum ReasonKind;
    constexpr Seat own = Seat::One;
    constexpr Seat their = Seat::Two;
    return {
        {Best,
         "B10||B10",
         {own, 0},
         {own, 0},
         "This move grows your blue block to 2. Expert finds no better move.",
         0.5},
        {Sound,
         "B10||G10",
         {own, 0},
         {own, 1},
         "This move puts the gem by itself in your row. It is close to the best.",
         0.49},
        {EndedWorse,
         "15|15|B10",
         {their, 0},
         {own, 0},
         "This move ends the game 10 points behind. The better move ends the game 10 points ahead.",
         0,
         1},
        {EndedTooEarly,
         "15|B50 B50|B10",
         {own, 0},
         {their, 2},
         "This move ends the game 115 points behind. The better move plays on, with the chance to "
         "win at 50%.",
         0},
        {EndedTooLate,
         "15|B50|B10",
         {their, 0},
         {own, 0},
         "The better move ends the game 35 points ahead. Playing on cuts the chance to win to 45%.",
         0.45,
         1},
        {LeftKnockout,
         "B20|14|B5",
         {their, 0},
         {own, 0},
         "This move lets their next move win the game with 100% of the pieces, against 0% after "
         "the better move.",
         0},
        {MissedPoints,
         "B40 G5||B10",
         {own, 2},
         {own, 0},
         "The better move grows your blue block to 2. It gains 60, against 10."},
        {MissedPoints,
         "G5|B50 B50 B50 B50|O35",
         {own, 0},
         {their, 2},
         "The game looks lost, but points count. The better move splits their blue block. It gains "
         "365, against 35.",
         0.001,
         0.002},
        {ShallowSplit,
         "|G50 G50 G50 G50|B10",
         {their, 1},
         {their, 2},
         "Both moves split their green block, but the better move takes 390, against 290."},
        {GaveAwayPoints,
         "|B50|B10",
         {their, 0},
         {own, 0},
         "This move grows their blue block to 2. It gives away 70, where the better move gains "
         "10."},
        {GaveAwayPoints,
         "|B50 G5|B10",
         {their, 0},
         {their, 2},
         "This move grows their blue block to 2. It gives away 70, and the better move only 10."},
        {FragileBlock,
         "B10 B10 B10 B10||B50",
         {own, 0},
         {own, 2},
         "This move grows the same blue block as the better move, but leaves it more open to a "
         "split. The next green gem can then take 215 from your row on average, not 175."},
        {LeftBlockOpen,
         "B50 B50 B50 B50|G50 G50 G50|B0",
         {own, 2},
         {their, 1},
         "This move leaves your blue block more open to a split. The next green gem can then take "
         "475 from your row on average, not 375."},
        {WeakerOwnRow,
         "B40 G5|G40 G50|B10",
         {their, 1},
         {own, 0},
         "This move is worth 20 more at once. The better move grows your blue block to 2. The next "
         "blue gem can then score 125 in your row on average, not 90."},
        {WeakerOwnRow,
         "G50 G50 B10 G50||B10",
         {own, 4},
         {own, 2},
         "The better move pairs up your blue gem. The next blue gem can then set off a cascade in "
         "your row, for 1035 on average, not 0.",
         0.45,
         0.5,
         RuleSet::Runs},
        {StrongerOtherRow,
         "|G50 G50|B5",
         {own, 0},
         {their, 1},
         "The better move splits their green pair. The next green gem can then score 0 in their "
         "row on average, not 375.",
         0.45,
         0.5,
         RuleSet::Runs},
        {HandedOverGem,
         "O25 G45 B30 B50|B15 B20 B40 B25|G45",
         {their, 2},
         {own, 1},
         "This move is worth 20 more at once. This move hands their row the gem. The next green "
         "gem can then score 95 there on average, not 25; in your row only 95, not 165.",
         0.44,
         0.82},
        {TooSlow,
         "12|2|B0",
         {their, 0},
         {own, 0},
         "The better move hurries the end while 50 points ahead. The fuller row then has room for "
         "3 more, not 4.",
         0.1},
        {TooFast,
         "2|12|B0",
         {their, 0},
         {own, 0},
         "The better move plays for time while 50 points behind. The fuller row then has room for "
         "4 more, not 3.",
         0.1},
        {NoSingleCause,
         "2|2|B0",
         {own, 0},
         {own, 1},
         "The better move is of the same kind, at another gap. Its chance to win is 50%, against "
         "45%, for no one plain reason."},
    };
}

} // namespace gemline::test
