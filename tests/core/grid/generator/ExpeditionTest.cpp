#include "core/grid/generator/Expedition.hpp"
#include "core/grid/generator/Generator.hpp"
#include "core/grid/generator/Opening.hpp"
#include "core/grid/generator/PatternRota.hpp"
#include "core/grid/text/WorldNames.hpp"

#include "support/Catch.hpp"

#include <set>

namespace gemline::test {

TEST_CASE("The Expedition teaches each feature once, in an easy level, before it is used") {
    BoardFeatures taught;
    int number = 0;
    for (const generator::OpeningLevel& level : generator::expeditionOpening()) {
        const LevelOrder order = expeditionOrder(++number);
        INFO(number);
        CHECK(!taught.overlap(level.taught));
        taught.add(level.taught);
        CHECK(taught.include(order.allowed));
        CHECK(order.required == level.taught);
        CHECK(level.lesson.empty() == (level.taught == BoardFeatures{}));
        CHECK(level.lesson.size() <= 120);
        CHECK((level.lesson.empty() || order.targetPercent >= 80));
    }
    CHECK(taught == BoardFeatures::all());
    CHECK(number % expeditionStopsAWorld == 0);

    using enum BoardFeature;
    CHECK(expeditionOrder(15).allowed.include({Portal, Belt, Fuse, RelicSpring, FuseSpring}));
}

TEST_CASE("Every stop's order can be met, by another pattern than its neighbour's") {
    for (const int first : {1, expeditionNumbers.most - 200}) {
        for (int number = first; number < first + 200; ++number) {
            INFO(number);
            const LevelOrder order = expeditionOrder(number);
            CHECK_NOTHROW(generateInSteps(order));
            CHECK(order.pattern != expeditionOrder(number + 1).pattern);
        }
    }
}

TEST_CASE(
    "The Expedition goes through the worlds without end, with a breather after a hard level") {
    const std::vector<std::string>& worlds = levelWorldNames();
    CHECK(expeditionStop(10).world == worlds[0]);
    CHECK(expeditionStop(11).world == worlds[1]);
    CHECK(expeditionStop(static_cast<int>(worlds.size()) * 10 + 1).world == worlds[0]);

    int hardStops = 0;
    for (int number = 1; number <= 100; ++number) {
        if (!expeditionStop(number).isHard) continue;
        ++hardStops;
        CHECK(expeditionStop(number + 1).targetPercent >= 75);
    }
    CHECK(hardStops == 20);
    CHECK_THROWS_AS(expeditionStop(0), std::out_of_range);
    CHECK_THROWS_AS(expeditionLevelInSteps(expeditionNumbers.most + 1), std::out_of_range);
}

TEST_CASE("A lap of a rota has each of its patterns once, and none follows itself") {
    const auto turnAt = [](int turn) { return generator::patternTurnAt(turn, {0, 100}); };
    std::set<std::pair<const generator::Pattern*, int>> seen;
    for (int turn = 0; turn < 200; ++turn) {
        CHECK(seen.emplace(turnAt(turn).pattern, turnAt(turn).lap).second);
        CHECK(turnAt(turn).pattern != turnAt(turn + 1).pattern);
    }
}

TEST_CASE("A lesson's level has its name and its lesson, and nothing but what it teaches") {
    const Level level = finished(expeditionLevelInSteps(2));
    CHECK(level.card.name == "expedition-2");
    CHECK(level.card.world == expeditionStop(2).world);
    CHECK_THAT(level.card.lesson, says("stone"));
    CHECK(featuresOn(level.layout) == BoardFeatures{BoardFeature::Stone});
}

} // namespace gemline::test
