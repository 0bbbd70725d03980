#include "ui/shell/Job.hpp"

#include "support/Catch.hpp"

#include <stdexcept>

namespace gemline::test {
namespace {

Steps<int> countingTo(int last, int& count) {
    return [last, &count] { return ++count == last ? std::optional(last) : std::nullopt; };
}

} // namespace

TEST_CASE("Without threads, jobs take turns a step at a time") {
    ui::WorkQueue queue;
    int slowSteps = 0;
    ui::Job<int> slow;
    ui::Job<int> quick;
    slow.startInSteps(countingTo(3, slowSteps));
    quick.start([] { return 7; });
    CHECK_FALSE(quick.take());
    queue.step();
    queue.step();
    CHECK(quick.take() == 7);
    CHECK(slowSteps == 1);
    while (!queue.isEmpty()) queue.step();
    CHECK(slow.take() == 3);
}

TEST_CASE("A job in steps stops once nobody waits for it") {
    ui::WorkQueue queue;
    int steps = 0;
    ui::Job<int> job;
    job.startInSteps(countingTo(100, steps));
    queue.step();
    job.cancel();
    while (!queue.isEmpty()) queue.step();
    CHECK(steps == 2);
}

TEST_CASE("What a step throws comes to whoever takes the result") {
    ui::WorkQueue queue;
    ui::Job<int> job;
    job.start([]() -> int { throw std::runtime_error("No"); });
    queue.step();
    CHECK_THROWS_AS(job.take(), std::runtime_error);
}

} // namespace gemline::test
