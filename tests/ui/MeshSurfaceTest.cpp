#include "paint/MeshSurface.hpp"

#include "ui/draw/Theme.hpp"

#include "support/Catch.hpp"

namespace gemline::test {
namespace {

/// It has the sprites, but no picture yet. Each glyph is ten pixels wide.
struct FakeSources final : paint::TextureSource, paint::GlyphSource {
    bool shapes = false;
    std::vector<std::u32string> measured;

    std::optional<paint::Texture> sprite(ui::Sprite /*sprite*/, float /*pixels*/) override {
        return paint::Texture{this, {0, 0, 64, 64}};
    }
    std::optional<paint::Texture> picture(const std::string& /*name*/, float /*pixels*/) override {
        return std::nullopt;
    }
    std::optional<paint::Texture> backdrop(const std::string& /*name*/,
                                           ui::Point /*window*/) override {
        return std::nullopt;
    }
    [[nodiscard]] bool shapesText() const override { return shapes; }
    float advanceOf(const paint::Glyph& glyph) override {
        measured.push_back(glyph.characters);
        return 10;
    }
    paint::GlyphImage imageOf(const paint::Glyph& /*glyph*/, float /*outline*/) override {
        return {};
    }
    void forget() override {}
};

} // namespace

TEST_CASE("A batch ends only where the texture or the clip changes") {
    FakeSources sources;
    paint::MeshSurface surface(sources, sources);
    surface.setSize({200, 100});
    surface.begin(2, {});
    const auto drawGem = [&] { surface.sprite(ui::Sprite::Red, {0, 0, 8, 8}, {}); };
    drawGem();
    surface.picture({"pictures/logo.png"}, {0, 0, 8, 8}, {});
    drawGem();
    {
        const ui::ScopedClip confined(surface, {1, 2, 3, 4});
        drawGem();
    }
    const auto batches = surface.frame().batches();
    REQUIRE(batches.size() == 2);
    CHECK(surface.frame().verticesOf(batches[0]).size() == 12);
    CHECK(surface.frame().verticesOf(batches[1]).size() == 6);
    CHECK(batches[0].clip == ui::Rect{0, 0, 200, 100});
    CHECK(batches[1].clip == ui::Rect{2, 4, 6, 8});
    CHECK_FALSE(surface.backdrop("worlds/title.jpg", 1, {}));
}

TEST_CASE("Words in a script that the fonts lack go whole to a source that can shape them") {
    FakeSources sources;
    sources.shapes = GENERATE(false, true);
    paint::MeshSurface surface(sources, sources);
    surface.setScale(1);
    surface.widthOf("A אב ג B", ui::theme::body);
    using Texts = std::vector<std::u32string>;
    const bool isAsExpected =
        sources.measured ==
        (sources.shapes ? Texts{U"A", U"אב ג", U"B"} : Texts{U"A", U"א", U"ב", U"ג", U"B"});
    CHECK(isAsExpected);
}

} // namespace gemline::test
