#include "support/Catch.hpp"
#include "support/Games.hpp"

#include <gemline/GemList.hpp>

#include <algorithm>

namespace gemline::test {
namespace {

static_assert(std::ranges::forward_range<GemList>);

/// Each gem's points times the length of the stretch of its colour around it.
int scoreByDefinition(const std::vector<Gem>& gems) {
    int score = 0;
    for (auto gem = gems.begin(); gem != gems.end(); ++gem) {
        const auto differs = [&](const Gem& any) { return any.getType() != gem->getType(); };
        const auto first =
            std::find_if(std::make_reverse_iterator(gem), gems.rend(), differs).base();
        score +=
            gem->getPoints() * static_cast<int>(std::find_if(gem, gems.end(), differs) - first);
    }
    return score;
}

} // namespace

TEST_CASE("GemList gives the specification's sample output") {
    GemList list;
    const auto check = [&](std::string_view text, int size, int score) {
        CHECK(list.toString() == std::string(text));
        CHECK(list.size() == size);
        CHECK(list.score() == score);
    };
    check("", 0, 0);
    list.insertBefore({GemType::Blue, 10}, 0);
    check("BLUE 10", 1, 10);
    list.insertBefore({GemType::Blue, 20}, 0);
    check("BLUE 20 -> BLUE 10", 2, 60);
    list.insertBefore({GemType::Orange, 30}, 1);
    check("BLUE 20 -> ORANGE 30 -> BLUE 10", 3, 60);
    list.insertBefore({GemType::Orange, 0}, 2);
    list.insertBefore({GemType::Orange, 10}, 2);
    check("BLUE 20 -> ORANGE 30 -> ORANGE 10 -> ORANGE 0 -> BLUE 10", 5, 150);
    list.insertBefore({GemType::Blue, 50}, 99);
    check("BLUE 20 -> ORANGE 30 -> ORANGE 10 -> ORANGE 0 -> BLUE 10 -> BLUE 50", 6, 260);
    list.insertBefore({GemType::Green, 50}, 2);
    check("BLUE 20 -> ORANGE 30 -> GREEN 50 -> ORANGE 10 -> ORANGE 0 -> BLUE 10 -> BLUE 50", 7,
          240);
    CHECK(parseRow("GREEN 10 -> GREEN 20 -> GREEN 30").score() == 180);
}

TEST_CASE("GemList behaves as a vector does") {
    Random random(1);
    GemList list;
    std::vector<Gem> model;
    for (int step = 0; step < 5000; ++step) {
        const int index = random.below(list.size() + 3);
        if (index < list.size() && random.below(20) < list.size()) {
            REQUIRE(list.removeAt(index) == model.at(static_cast<std::size_t>(index)));
            model.erase(model.begin() + index);
        } else {
            const Gem gem(random);
            model.insert(model.begin() + std::min(index, list.size()), gem);
            list.insertBefore(gem, index);
        }
        REQUIRE(std::ranges::equal(list, model));
        REQUIRE(list.size() == std::ssize(model));
        REQUIRE(list.score() == scoreByDefinition(model));
    }
}

TEST_CASE("A bad index throws and leaves the list alone") {
    GemList list = parseRow("BLUE 5");
    CHECK_THROWS_AS(list.insertBefore(Gem(), -1), std::out_of_range);
    CHECK_THROWS_AS(list.removeAt(-1), std::out_of_range);
    CHECK_THROWS_AS(list.removeAt(1), std::out_of_range);
    CHECK(list.toString() == "BLUE 5");
}

TEST_CASE("Copies are deep and moves hand the gems over") {
    const GemList original = parseRow("BLUE 5 -> GREEN 10");
    GemList copy;
    copy = original;
    copy.removeAt(0);
    CHECK(original.size() == 2);
    const GemList& itself = copy;
    copy = itself;
    GemList moved;
    moved = std::move(copy);
    moved.insertBefore({GemType::Blue, 0}, 9);
    CHECK(moved.toString() == "GREEN 10 -> BLUE 0");
    auto place = moved.begin();
    CHECK((place++)->getPoints() == 10);
    CHECK(place->getPoints() == 0);
}

TEST_CASE("A million gems copy and destruct without overflowing the stack") {
    GemList list;
    while (list.size() < 1'000'000) list.insertBefore({GemType::Blue, 50}, list.size());
    GemList copy = list;
    CHECK((copy == list));
    CHECK(copy.score() == std::numeric_limits<int>::max());
    copy = GemList();
    CHECK(copy.size() == 0);
}

} // namespace gemline::test
