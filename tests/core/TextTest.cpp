#include "core/util/Text.hpp"

#include "support/Catch.hpp"

namespace gemline::test {

TEST_CASE("Letter case changes in ASCII only") {
    CHECK(lowerCase("AZ@[É") == "az@[É");
    CHECK(upperCase("az`{é") == "AZ`{é");
    CHECK(capitalised("zen") == "Zen");
}

TEST_CASE("Text is counted and cut by whole characters") {
    std::string name = "éaß";
    CHECK(characterCount(name) == 3);
    CHECK(std::string(withoutFirstCharacter(name)) == "aß");
    removeLastCharacter(name);
    CHECK(name == "éa");
}

TEST_CASE("Only valid UTF-8 without NUL is text") {
    CHECK(isUtf8Text("Zoë"));
    CHECK_FALSE(isUtf8Text("Zo\xEB"));
    CHECK_FALSE(isUtf8Text(std::string("a\0b", 3)));
}

TEST_CASE("An excerpt is short and cannot steer a terminal") {
    CHECK(excerpt("a\x1b[2J") == "\"a?[2J\"");
    CHECK(excerpt(std::string(1000, 'a')).size() < 50);
    CHECK(isUtf8Text(excerpt(std::string(39, 'a') + "éé")));
}

TEST_CASE("No kind of control is printable and any letter is") {
    CHECK(printable("a\x7F\xC2\x85\xC2\x9B") == "a???");
    // NOLINTNEXTLINE(misc-misleading-bidirectional): these are what is tested
    CHECK(printable("\xE2\x80\xAEx\xE2\x81\xA6\xE2\x80\x8F") == "?x??");
    CHECK(printable("a\xFFz") == "a?z");
    CHECK(printable("Zoë Ωμέγα Юля – “x” ×") == "Zoë Ωμέγα Юля – “x” ×");
}

TEST_CASE("No byte past ASCII is printable alone whether or not char is signed") {
    for (int byte = 0x80; byte <= 0xFF; ++byte)
        REQUIRE(printable(std::string(1, static_cast<char>(byte))) == "?");
}

TEST_CASE("An integer must be the whole word and must fit") {
    CHECK(parseInteger<int>("010") == 10);
    CHECK_FALSE(parseInteger<int>("1x"));
    CHECK_FALSE(parseInteger<int>(""));
    CHECK_FALSE(parseInteger<int>("2147483648"));
    CHECK_FALSE(parseInteger<unsigned>("-1"));
}

} // namespace gemline::test
