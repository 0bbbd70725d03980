#include "core/grid/generator/Generator.hpp"
#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/search/Rating.hpp"

#include "support/Catch.hpp"

namespace gemline::test {

TEST_CASE("An order gives the same level each time, in many steps, and another seed does not") {
    const LevelOrder order{.seed = 3, .targetPercent = 80, .pattern = "pond"};
    const Steps<Level> steps = generateInSteps(order);
    for (int step = 0; step < 20; ++step) REQUIRE(!steps());
    const Level level = finished(steps);
    CHECK(level.card.name == "generated-3-80");
    CHECK(level == finished(generateInSteps(order)));

    LevelOrder other = order;
    other.seed = 4;
    CHECK(level.layout != finished(generateInSteps(other)).layout);
}

TEST_CASE("A generated level is as it was ordered, and is won about as often") {
    using enum BoardFeature;
    const Level level = finished(generateInSteps({.seed = 1,
                                                  .targetPercent = 50,
                                                  .world = "forge",
                                                  .allowed = {Fuse, Ice},
                                                  .required = {Fuse}}));
    CHECK(faultsOf(level).empty());
    CHECK(level.card.world == "forge");
    CHECK(BoardFeatures{Fuse, Ice}.include(featuresOn(level.layout)));
    CHECK(level.layout.countOf(Terrain::Fuse) > 0);
    level.layout.size().forEachCell(
        [&](Cell cell) { CHECK(level.layout.at(cell).fuse <= level.rules.moveLimit); });
    CHECK(level.rules.stars.two > 0);
    CHECK(level.rules.stars.three > level.rules.stars.two);

    const Rating rating = rate({level}, {.seeds = 30}, [](int /*steps*/) {}).front();
    CHECK(rating.casualWins > rating.randomWins + 0.15);
    CHECK(rating.hintWins >= 0.7);
    checkWithin(rating.casualWins, {0.25, 0.75});
}

TEST_CASE("An order that cannot be met is refused at once") {
    using enum BoardFeature;
    CHECK_THROWS_WITH(generateInSteps({.targetPercent = 5}), says("A target is from"));
    CHECK_THROWS_WITH(generateInSteps({.world = "moon"}), says("is not a world"));
    CHECK_THROWS_WITH(generateInSteps({.allowed = {}}), says("No pattern"));
    CHECK_THROWS_WITH(generateInSteps({.required = {Portal, Belt, Moss}}), says("No pattern"));
}

} // namespace gemline::test
