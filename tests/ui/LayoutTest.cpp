#include "ui/layout/Layout.hpp"
#include "ui/draw/Fonts.hpp"
#include "ui/draw/LineBreaks.hpp"
#include "ui/draw/TextLayout.hpp"
#include "ui/layout/Shape.hpp"
#include "words/Language.hpp"

#include "support/Catch.hpp"

#include <gemline/Random.hpp>

namespace gemline::test {
namespace {

using ui::Box;

/// Every byte is half as wide as the text is high.
class EvenMeasurer final : public ui::TextMeasurer {
public:
    void setScale(float /*scale*/) override {}
    float widthOf(std::string_view text, ui::TextStyle style) override {
        return ui::real(text.size()) * style.size / 2;
    }
};

class LaidOut {
public:
    LaidOut(Box root, ui::Point size, int textSize = 100)
        : controls_(
              ui::layOut(std::move(root), {0, 0, size.x, size.y}, measurer_, textSize, lists_)) {}

    const ui::Control& operator[](std::string_view id) const {
        return controls_.at(static_cast<std::size_t>(
            std::ranges::find(controls_, id, &ui::Control::id) - controls_.begin()));
    }
    /// Its x, y, width and height, to the nearest unit.
    [[nodiscard]] std::vector<long> placeOf(std::string_view id) const {
        const ui::Rect rect = (*this)[id].rect;
        return {std::lround(rect.x), std::lround(rect.y), std::lround(rect.width),
                std::lround(rect.height)};
    }

private:
    EvenMeasurer measurer_;
    ui::Lists lists_;
    ui::Controls controls_;
};

Box block(std::string id, float width, float height) {
    return Box{}.named(std::move(id)).wide(width, width).tall(height, height);
}

ui::Boxes blocks(int count) {
    ui::Boxes all;
    for (int index = 0; index < count; ++index) all.push_back(block(std::to_string(index), 40, 10));
    return all;
}

using Numbers = std::vector<long>;
using Lines = std::vector<std::string>;

} // namespace

TEST_CASE("A row gives each box its own width and shares the rest among those that grow") {
    const LaidOut laid(ui::row(10, block("a", 50, 5), block("b", 0, 5).grown(), ui::nothing(),
                               block("c", 0, 5).grown(2))
                           .padded(5),
                       {230, 40});
    CHECK(laid.placeOf("a") == Numbers{5, 5, 50, 30});
    CHECK(laid.placeOf("b") == Numbers{65, 5, 50, 30});
    CHECK(laid.placeOf("c") == Numbers{125, 5, 100, 30});
}

TEST_CASE("In a tight row a sentence wraps before a caption does") {
    const LaidOut laid(ui::row(0, ui::text("Go on").named("caption"),
                               ui::text("one two three four five six").named("sentence")),
                       {140, 200});
    CHECK(laid["caption"].lines == Lines{"Go on"});
    CHECK(laid["sentence"].lines == Lines{"one two three", "four five six"});
}

TEST_CASE("Wraps and grids take as many to a line as fit") {
    CHECK(LaidOut(ui::wrap(5, blocks(3)).down(ui::Place::Start), {90, 99}).placeOf("2") ==
          Numbers{0, 15, 40, 10});
    CHECK(LaidOut(ui::grid(0, 0, blocks(4)).down(ui::Place::Start), {150, 99}).placeOf("3") ==
          Numbers{0, 10, 50, 10});
    CHECK(LaidOut(ui::evenly(0, blocks(4)).down(ui::Place::Start), {150, 99}).placeOf("3") ==
          Numbers{75, 10, 75, 10});
}

TEST_CASE("A larger text size is kept where a list can scroll and given up where nothing can") {
    const auto words = [] { return ui::text("one two three four five six seven").named("words"); };
    const LaidOut scrolling(ui::list("list", words()), {130, 70}, 150);
    CHECK(scrolling["words"].style.size == 23);
    CHECK(scrolling["words"].rect.height > 70);
    const LaidOut fixed(ui::stack(words()).named("room"), {130, 70}, 150);
    CHECK(fixed["words"].style.size == 15);
    CHECK_FALSE(fixed["room"].overflows);
    const LaidOut hopeless(ui::stack(words()).named("room"), {130, 10}, 150);
    CHECK(hopeless["words"].style.size == ui::theme::smallestText);
    CHECK(hopeless["room"].overflows);
}

TEST_CASE("A list opens on the control that asks for it") {
    ui::Boxes lines = blocks(100);
    lines.at(60).control.wantsView = true;
    const LaidOut laid(ui::list("list", ui::column(0, std::move(lines))), {40, 50});
    CHECK(laid.placeOf("60") == Numbers{0, 20, 40, 10});
}

TEST_CASE("Any window is at least a phone in units, and a phone has a unit to the pixel") {
    for (const WindowSize phone :
         {WindowSize{360, 640}, {430, 932}, {640, 360}, {932, 430}, {640, 480}})
        CHECK(ui::scaleFor(phone) == 1);
    Random random(1);
    for (int trial = 0; trial < 5000; ++trial) {
        const WindowSize size{1 + random.below(2000), 1 + random.below(2000)};
        const ui::Point units =
            ui::Point{ui::real(size.width), ui::real(size.height)} * (1 / ui::scaleFor(size));
        const bool isUpright = ui::shapeOf({0, 0, units.x, units.y}) == ui::Shape::Upright;
        CAPTURE(size.width, size.height);
        REQUIRE((units.x > (isUpright ? 359 : 638) && units.y > (isUpright ? 639 : 359)));
    }
}

TEST_CASE("Lines break at spaces and between ideographs, but never before a closing mark") {
    using Pieces = std::vector<std::string_view>;
    CHECK(ui::unbreakablePieces("Drei-Gewinnt, 50\u00a0% mehr") ==
          Pieces{"Drei-", "Gewinnt, ", "50\u00a0% ", "mehr"});
    CHECK(ui::unbreakablePieces("「ブロック」を3個、作った。") ==
          Pieces{"「ブロック」", "を", "3個、", "作った。"});
    CHECK(ui::unbreakablePieces("得分：+120（最佳）") == Pieces{"得", "分：", "+120（最佳）"});
}

TEST_CASE("A word that is wider than its line is broken, and loses no letter") {
    EvenMeasurer measurer;
    CHECK(ui::wrapped(measurer, "a bcdefgh i", 30, {20}) == Lines{"a", "bcd", "efg", "h i"});
}

TEST_CASE("A headline is all in one heavy font, whatever its script") {
    for (const auto& [code, headline, font] : {std::tuple("en", "Level 1", "LeagueSpartan-Black"),
                                               {"ru", "Уровень 1", "Inter-Black"},
                                               {"en", "Ζωή wins!", "Inter-Black"},
                                               {"ja", "レベル 1", "NotoSansJP-Black"},
                                               {"zh_CN", "第 1 关", "NotoSansSC-Black"}}) {
        useLanguage(*languageNamed(code));
        for (const ui::FontGlyph glyph : ui::glyphsOf(headline, ui::Face::Display))
            CHECK_THAT(std::string(glyph.font), says(font));
    }
    useLanguage(terminalEnglish());
}

} // namespace gemline::test
