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
    return rowPosition(RuleSet::Classic, spelledOut(parts[0]), spelledOut(parts[1]),
                       spelledOut(parts[2]));
}

std::vector<ReasonExample> reasonExamples() {
    using enum ReasonKind;
    constexpr Seat own = Seat::One;
    constexpr Seat their = Seat::Two;
    return {
        {EndedWorse,
         "15|15|B10",
         {their, 0},
         {own, 0},
         "This ends the game 10 points behind. The better move ends the game 10 points ahead."},
        {EndedTooEarly,
         "15|B50 B50|B10",
         {own, 0},
         {their, 2},
         "This ends the game too early, 115 points behind. Playing on keeps the chance to win at "
         "60%."},
        {EndedTooLate,
         "15|B50|B10",
         {their, 0},
         {own, 0},
         "It was time to end the game, 35 points ahead. Playing on cuts the chance to win to 40%."},
        {LeftKnockout,
         "B20|14|B5",
         {their, 0},
         {own, 0},
         "This lets their next move win the game with 100% of the gems. After the better move, "
         "none would."},
        {MissedBuild,
         "B40 G5||B10",
         {own, 2},
         {own, 0},
         "This stands alone in your row, gaining 10. The better move grows your blue block to 2, "
         "gaining 60."},
        {MissedBreak,
         "|G40 G50|B10",
         {own, 0},
         {their, 1},
         "This stands alone in your row, gaining 10. The better move splits their green block, "
         "taking 80."},
        {GaveAway,
         "|B50|B10",
         {their, 0},
         {own, 0},
         "This grows their blue block to 2, giving away 70. The better move stands alone in your "
         "row, gaining 10."},
        {LeftBlockOpen,
         "B50 B50 B50 B50|G50 G50 G50|B0",
         {own, 2},
         {their, 1},
         "This allows a reply that splits your blue block, worth about 475. After the better move, "
         "the most is about 375."},
        {LeftThemAGain,
         "B50|G30 G30|B0",
         {own, 0},
         {their, 1},
         "This allows a reply that grows their green block to 3, worth about 135. After the better "
         "move, the most is about 80."},
        {GaveGoodGem,
         "|G50 G50 O0 B50 B50|O45",
         {their, 1},
         {own, 0},
         "This hands their row a gem worth 45 to build on. The better move keeps it, and stands "
         "alone in your row."},
        {MissedGrowth,
         "B0 G5||B0",
         {own, 2},
         {own, 0},
         "This stands alone in your row. The better move grows your blue block to 2, to build on "
         "later."},
        {NeedlessSplit,
         "|G10 G10|B10",
         {their, 1},
         {own, 0},
         "This splits their green block, taking 10, but also hands their row a gem to build on. "
         "The better move keeps the gem."},
        {SpareGem,
         "|G5 G0 O50|B0",
         {own, 0},
         {their, 1},
         "A gem worth 0 does more as a wedge than in your row. The better move splits their green "
         "block, taking 5."},
        {TooSlow,
         "12|2|B0",
         {their, 0},
         {own, 0},
         "The better move hurries the end while 50 points ahead: it leaves 3 free slots in the "
         "fuller row, not 4."},
        {TooFast,
         "2|12|B0",
         {their, 0},
         {own, 0},
         "The better move plays for time while 50 points behind: it leaves 4 free slots in the "
         "fuller row, not 3."},
        {Subtle,
         "2|2|B0",
         {own, 0},
         {own, 1},
         "There is no simple reason. The better move stands alone in your row, and should win 60% "
         "of games, not 40%."},
    };
}

} // namespace gemline::test
