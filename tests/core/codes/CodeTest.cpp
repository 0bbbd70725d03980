#include "core/codes/CodeBody.hpp"
#include "core/util/Text.hpp"

#include "support/Catch.hpp"
#include "support/Codes.hpp"

#include <gemline/Random.hpp>

#include <limits>

namespace gemline::test {
namespace {

std::string scrambledCode(std::uint64_t seed, int numbers = 12) {
    Random random(seed);
    CodeWriter writer;
    while (numbers-- > 0) writer.bigNumber(random.next());
    return writer.finish(CodeKind::Turn);
}

std::optional<CodeFault> faultInText(std::string_view text) {
    return faultOf([&] { findCode(text); });
}

std::string brokenEvery(std::size_t width, std::string_view text, std::string_view between) {
    std::string broken;
    for (std::size_t at = 0; at < text.size(); at += width)
        broken.append(text.substr(at, width)).append(between);
    return broken;
}

} // namespace

TEST_CASE("A code gives back its numbers and names", "[codes]") {
    constexpr Range<int> everyInt{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    const std::string name = GENERATE("", "Ann", "Zoë Ж", "ߐࠀ宝石", "💎\U0010FFFD<b>{0}%s");
    const std::uint64_t big = GENERATE(0ULL, 15ULL, 16ULL, ~0ULL);
    CodeWriter writer;
    writer.number(-3, {-5, 9});
    writer.name(name);
    writer.number(7, {7, 7});
    writer.number(everyInt.most, everyInt);
    writer.bigNumber(big);
    writer.flag(false);

    const Code code = findCode(writer.finish(CodeKind::Challenge));
    CodeReader reader(code);
    CHECK(code.kind == CodeKind::Challenge);
    CHECK(reader.number({-5, 9}) == -3);
    CHECK(reader.name() == name);
    CHECK(reader.number({7, 7}) == 7);
    CHECK(reader.number(everyInt) == everyInt.most);
    CHECK(reader.bigNumber() == big);
    CHECK(faultOf([&] { reader.finish(); }) == CodeFault::Impossible);
    CHECK_FALSE(reader.flag());
    CHECK_NOTHROW(reader.finish());
    CHECK(faultOf([&] { reader.flag(); }) == CodeFault::Impossible);
}

TEST_CASE("A name in a code is only ever text", "[codes]") {
    CodeWriter writer;
    writer.number(1, {0, 16});
    writer.number(2, {0, 3});
    writer.number(GENERATE(0, 0x0A, 0x1B, 0x9B, 0x202E, 0xD800), {0, 0xFFFF});
    CodeReader reader(findCode(writer.finish(CodeKind::Turn)));
    CHECK(faultOf([&] { reader.name(); }) == CodeFault::Impossible);
    CHECK_THROWS_AS(writer.name("\x1b[2J"), std::invalid_argument);
}

TEST_CASE("A code is found in real text", "[codes]") {
    const std::string code = scrambledCode(1);
    const std::string link = linkTo("https://example.org/GEM2/", code);
    CHECK(code.find_first_not_of(codeLetters) == std::string::npos);
    for (const std::string& text :
         {link, "Your move: " + link + ".", "\"" + code + "\"", "«" + code + "»", "`" + code + "`",
          "[play](" + link + ")", "GEM 1 is mine, 100% " + code + " see you",
          "https://example.org/?to=https%3A%2F%2Fexample.org%2F%23" + code + "&x=1",
          brokenEvery(27, link, "\n"), brokenEvery(40, "> " + link, "\r\n> > "),
          brokenEvery(2, code, "\u00ad"), brokenEvery(20, code, "\u200b"),
          brokenEvery(30, code, "-\n  "), brokenEvery(30, code, "%0D%0A")}) {
        CAPTURE(text);
        CHECK(holdsCode(text));
        CHECK(toText(findCode(text)) == code);
    }
    for (const char* text :
         {"", "Gemline", "GEM ROW", "own 3", "games/MyBestGameOfTheWeekSoFar.json"}) {
        CHECK_FALSE(holdsCode(text));
        CHECK(faultInText(text) == CodeFault::NoneFound);
    }
}

TEST_CASE("Every cut of a code is refused", "[codes]") {
    const std::string code = scrambledCode(GENERATE(1U, 2U, 3U));
    for (std::size_t length = codeMark.size() + 1; length < code.size(); ++length) {
        CAPTURE(length);
        REQUIRE(faultInText(code.substr(0, length)) == CodeFault::CutShort);
        REQUIRE(faultInText(code.substr(0, length) + "... ünd so on, and so forth"));
        REQUIRE(faultInText(code.substr(code.size() - length)));
        REQUIRE(faultInText(std::string(code).erase(length, 1)));
    }
}

TEST_CASE("Every change of one letter in a code is called mistyped", "[codes]") {
    const std::string code = scrambledCode(GENERATE(1U, 2U), 4);
    for (std::size_t at = 0; at < code.size(); ++at) {
        for (const char letter : codeLetters) {
            std::string changed = code;
            changed[at] = letter;
            CAPTURE(changed);
            if (changed != code) REQUIRE(faultInText(changed) == CodeFault::Mistyped);
        }
    }
}

TEST_CASE("A code of an unknown kind is from a newer release", "[codes]") {
    CHECK(faultInText(toText({CodeKind{'Z'}, "abc"})) == CodeFault::Newer);
}

TEST_CASE("A text of over 8,000 characters is not searched", "[codes]") {
    std::string text = scrambledCode(1);
    for (std::size_t length = text.size(); length < 8000; ++length) text += "é";
    CHECK_FALSE(faultInText(text));
    CHECK(faultInText(text + " ") == CodeFault::TooLong);
    CHECK(holdsCode(text + " "));
}

TEST_CASE("A code that has lost its capitals is called mistyped", "[codes]") {
    const std::string code = lowerCase(toText({CodeKind::Turn, "aB3dE6gH9jK2mN5pQ8sT"}));
    CHECK(holdsCode(code));
    CHECK(faultInText(code) == CodeFault::Mistyped);
    CHECK(faultInText(linkTo("https://example.org/", code)) == CodeFault::Mistyped);
    CHECK_FALSE(holdsCode("levels/gem1.txt"));
}

} // namespace gemline::test
