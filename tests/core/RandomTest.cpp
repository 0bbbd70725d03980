#include "support/Catch.hpp"

#include <gemline/Random.hpp>

#include <array>

namespace gemline::test {

TEST_CASE("Random gives SplitMix64's published numbers") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
    CHECK(random.next() == 0x06c45d188009454f);
}

TEST_CASE("A bounded draw is pinned and even") {
    Random random(0);
    CHECK(random.below(1000) == 883);
    CHECK(random.below(1000) == 431);
    std::array<int, 7> counts{};
    for (int i = 0; i < 70'000; ++i) ++counts.at(static_cast<std::size_t>(random.below(7)));
    for (const int count : counts) checkWithin(count, {9600, 10'400});
}

TEST_CASE("A generator goes on from its stored state") {
    Random original(42);
    original.next();
    Random restored(original.state());
    CHECK(restored.next() == original.next());
}

} // namespace gemline::test
