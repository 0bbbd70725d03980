#include "core/grid/generator/Design.hpp"
#include "core/grid/generator/Evidence.hpp"
#include "core/grid/generator/Framing.hpp"
#include "core/grid/generator/PatternBook.hpp"
#include "core/grid/generator/Repertoire.hpp"
#include "core/grid/rules/LevelFaults.hpp"
#include "core/grid/text/LevelFile.hpp"
#include "core/grid/text/WorldNames.hpp"

#include "support/Catch.hpp"

#include <set>

namespace gemline::test {
namespace {

generator::Drawing drawingFrom(const std::string& text) {
    return generator::parsePattern("drawing: " + text, "sample").drawings.at(0);
}

std::string symbolsFramed(const std::string& drawing, const std::string& outline) {
    const auto board = generator::framed(drawingFrom(drawing), drawingFrom("alone\n" + outline));
    return board ? symbolsOf(*board) : "no fit";
}

/// No limit may be so short that none of the fuses can burn out.
bool hasFuseThatMatters(const Board& layout) {
    bool matters = layout.countOf(Terrain::Fuse) == 0;
    layout.size().forEachCell([&](Cell cell) {
        const int fuse = layout.at(cell).fuse;
        matters |= fuse > 0 && fuse < generator::generatedMoveLimits.least;
    });
    return matters;
}

void checkPlayable(const generator::Design& design) {
    Level level = design.level("pbwrgy");
    level.card.name = "sample";
    level.rules.moveLimit = generator::generatedMoveLimits.least;
    INFO(toLevelFile(level));
    CHECK(faultsOf(level).empty());
    CHECK(level.layout.size().height <= 9);
    CHECK(level.layout.size().width <= 10);
    CHECK(hasFuseThatMatters(level.layout));
    CHECK(parseLevel(toLevelFile(level), "sample.txt") == level);
}

void checkInEveryOutline(const generator::Drawing& drawing, const generator::Cast& cast,
                         Random& random) {
    INFO(symbolsOf(drawing));
    int fits = 0;
    for (const generator::Drawing& outline : generator::levelOutlines()) {
        const auto board = framed(drawing, outline);
        if (!board) continue;
        ++fits;
        INFO(symbolsOf(outline));
        CHECK(faultsOf(generator::Design(*board, cast, random).level("pbwrgy")).empty());
    }
    CHECK(fits >= 5);
}

} // namespace

TEST_CASE("Every drawing makes playable levels in every cast, at its easiest and its hardest") {
    Random random(1);
    for (const generator::Pattern& pattern : generator::levelPatterns()) {
        for (const generator::Drawing& drawing : pattern.drawings) {
            for (const generator::Cast& cast : pattern.casts) {
                generator::Design design(drawing, cast, random);
                design.turnAllDown();
                checkPlayable(design);
                while (design.adjust(generator::Adjustment::Harder, random)) {
                }
                design.spareLastPieces();
                checkPlayable(design);
            }
        }
    }
}

TEST_CASE("No outline cuts a drawing so that it cannot be played") {
    Random random(1);
    for (const generator::Pattern& pattern : generator::levelPatterns()) {
        for (const generator::Drawing& drawing : pattern.drawings) {
            if (drawing.placement != generator::Placement::Alone)
                checkInEveryOutline(drawing, pattern.casts.front(), random);
        }
    }
}

TEST_CASE("Patterns have an idea, many drawings, and few and short titles of their own") {
    std::set<std::string> titles;
    REQUIRE(generator::levelPatterns().size() >= 12);
    for (const generator::Pattern& pattern : generator::levelPatterns()) {
        INFO(pattern.name);
        CHECK(!pattern.idea.empty());
        CHECK(pattern.drawings.size() >= 7);
        for (const generator::Cast& cast : pattern.casts) {
            titles.insert(cast.title);
            CHECK(cast.title.size() <= 20);
            CHECK(&generator::patternTitled(cast.title) == &pattern);
        }
    }
    CHECK(titles.size() <= 45);
}

TEST_CASE("Every world has palettes of six colours, without all three warm ones") {
    for (const std::string& world : levelWorldNames()) {
        const generator::WorldStyle style = generator::styleOfWorld(world);
        CHECK(!style.palettes.empty());
        for (const std::string_view palette : style.palettes) {
            const std::set letters(palette.begin(), palette.end());
            CHECK(letters.size() == 6);
            CHECK(letters.count('r') + letters.count('o') + letters.count('y') == 2);
        }
    }
}

TEST_CASE("A mistake in a pattern is named with its line") {
    const auto parse = [](const char* text) { return generator::parsePattern(text, "pond"); };
    CHECK_THROWS_WITH(parse("\nA: s"), "pond:2: A cast line must come first");
    CHECK_THROWS_WITH(parse("..A"), "pond:1: A drawing line must come first");
    CHECK_THROWS_WITH(parse("drawing: floor\n..\n..."), "pond:3: The rows differ in length");
    CHECK_THROWS_WITH(parse("drawing: left"), says("pond:1: A drawing goes alone, middle,"));
    CHECK_THROWS_WITH(parse("moves: 3"), says("is not a setting"));
    CHECK_THROWS_WITH(parse("least target: low"), says("is not a number"));
}

TEST_CASE("A drawing goes where its placement says, or does not fit") {
    const std::string outline = "...\n...\n-.-";
    CHECK(symbolsFramed("middle\nA", outline) == "....A.-.-");
    CHECK(symbolsFramed("floor\nA", outline) == "......-A-");
    CHECK(symbolsFramed("middle\nAAA", outline) == "no fit");
    CHECK(symbolsFramed("floor\nAAA\nAA.", outline) == "no fit");
    CHECK(symbolsFramed("bed\nAAA\nAA.", outline) == "...AAA-A-");
    CHECK(symbolsFramed("bed\nAAA", outline) == "no fit");
    CHECK(symbolsFramed("across\nAA", outline) == "no fit");
}

TEST_CASE("A mirrored drawing turns its belts round") {
    CHECK(mirrored(drawingFrom("alone\nA> .v [1")) == drawingFrom("alone\n[1 .v A<"));
}

TEST_CASE("A repertoire keeps only the options that an order allows, and those that it requires") {
    using enum BoardFeature;
    const generator::Pattern pattern =
        generator::parsePattern("cast: Sample\nA: ~ | = | m\ndrawing: alone\nA", "sample");
    const auto optionsFor = [&](const LevelOrder& order) {
        return repertoireOf(pattern, order).at(0).casts.at(0).dials.at(0).options;
    };
    CHECK(optionsFor({.allowed = {Ice, Moss}}) == std::vector<std::string>{"~", "m"});
    CHECK(optionsFor({.required = {TwoHits}}) == std::vector<std::string>{"="});
    CHECK(repertoireOf(pattern, {.allowed = {Stone}}).empty());
    CHECK(repertoireOf(pattern, {.required = {Belt}}).empty());
}

} // namespace gemline::test
