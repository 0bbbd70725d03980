#include "ui/sound/RetryTimer.hpp"

#include "support/Catch.hpp"

namespace gemline::test {

TEST_CASE("A lost sound device is sought soon, then every four seconds, and told of once") {
    const bool opensBriefly = GENERATE(false, true);
    ui::RetryTimer retry;
    CHECK(retry.mayTry());
    CHECK(retry.noteFailure());
    for (const float wait : {0.25F, 0.5F, 1.F, 2.F, 4.F, 4.F, 4.F}) {
        retry.advance(wait - 0.125F, false);
        CHECK_FALSE(retry.mayTry());
        retry.advance(0.125F, false);
        CHECK(retry.mayTry());
        if (opensBriefly) retry.advance(2, true);
        CHECK_FALSE(retry.noteFailure());
    }
}

TEST_CASE("A sound device that worked for a while is sought soon again") {
    ui::RetryTimer retry;
    for (int attempt = 0; attempt < 9; ++attempt) retry.noteFailure();
    retry.advance(10, true);
    CHECK(retry.noteFailure());
    retry.advance(0.25F, false);
    CHECK(retry.mayTry());
}

} // namespace gemline::test
