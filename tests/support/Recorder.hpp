#pragma once

#include "core/util/Text.hpp"
#include "ui/draw/Fonts.hpp"
#include "ui/draw/Surface.hpp"

#include "support/FontMetrics.hpp"

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace gemline::test {

/// A Surface that remembers what the last frame drew, where the window would have put it.
/// It throws std::runtime_error for a picture that assets/ lacks.
class Recorder final : public ui::Surface {
public:
    struct Text {
        std::string text;
        ui::Rect rect; ///< Of the part that is not clipped.
        float opacity;
        ui::TextStyle style{};
    };
    struct Picture {
        ui::Sprite sprite;
        ui::Rect rect;
        ui::Tint tint;
    };
    struct NamedPicture {
        std::string name;
        ui::Rect rect;
    };
    struct Outline {
        ui::Rect rect;
        ui::Colour colour;
    };
    struct Light {
        ui::Light kind;
        ui::Rect rect;
        ui::Colour colour;
    };

    void setScale(float scale) override { scale_ = scale; }

    void begin(float scale, ui::Colour /*background*/) override {
        scale_ = scale;
        clip_.reset();
        backdrop_.clear();
        texts_.clear();
        pictures_.clear();
        namedPictures_.clear();
        outlines_.clear();
        lights_.clear();
    }
    bool backdrop(std::string_view name, float /*opacity*/, ui::Rect /*hidden*/) override {
        requireAsset(backdrop_ = name);
        return true;
    }
    void picture(const ui::Picture& picture, ui::Rect rect, ui::Tint /*tint*/) override {
        requireAsset(picture.name);
        if (rect.width > 0) namedPictures_.push_back({picture.name, rect.moved(transform.offset)});
    }
    void fill(ui::Rect /*rect*/, float /*radius*/, ui::Paint /*paint*/) override {}
    void outline(ui::Rect rect, float /*radius*/, float /*thickness*/, ui::Colour colour) override {
        outlines_.push_back({rect.moved(transform.offset), colour});
    }
    void line(ui::Point /*from*/, ui::Point /*to*/, float /*thickness*/,
              ui::Colour colour) override {
        lastLineColour_ = colour;
    }
    void clip(std::optional<ui::Rect> rect) override {
        clip_ = rect ? std::optional(rect->moved(transform.offset)) : std::nullopt;
    }
    void sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint tint) override {
        tint.colour = tint.colour.faded(transform.opacity);
        if (rect.width > 0) pictures_.push_back({sprite, rect.moved(transform.offset), tint});
    }
    void light(ui::Light light, ui::Rect rect, ui::Tint tint) override {
        lights_.push_back(
            {light, rect.moved(transform.offset), tint.colour.faded(transform.opacity)});
    }
    void text(std::string_view text, ui::Point anchor, ui::TextStyle style) override {
        const float width = widthOf(text, style) * style.zoom;
        const float height = style.size * style.zoom;
        anchor = anchor + transform.offset;
        const ui::Rect rect{anchor.x - width * shareBefore(style.align), anchor.y - height / 2,
                            width, height};
        if (clip_ && !clip_->overlaps(rect)) return;
        texts_.push_back({std::string(text), clip_ ? rect.overlapWith(*clip_) : rect,
                          transform.opacity * style.colour.alpha, style});
    }
    float widthOf(std::string_view text, ui::TextStyle style) override {
        const auto pixels = static_cast<unsigned>(std::max(std::round(style.size * scale_), 1.F));
        float width = 0;
        for (const auto [character, font, isMissing] : ui::glyphsOf(text, style.face))
            width += character == ' ' ? std::round(ui::wordSpace * ui::real(pixels))
                                      : fontNamed(font).advanceOf(character, pixels);
        return width / scale_;
    }

    /// By the font files themselves, not by the game's list of what they have.
    static bool hasEveryGlyph(const Text& text) {
        return std::ranges::all_of(
            ui::glyphsOf(text.text, text.style.face),
            [](ui::FontGlyph glyph) { return fontNamed(glyph.font).covers(glyph.character); });
    }

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] ui::Colour lastLineColour() const { return lastLineColour_; }
    [[nodiscard]] const std::string& painting() const { return backdrop_; }
    [[nodiscard]] const std::vector<Light>& lights() const { return lights_; }
    [[nodiscard]] const std::vector<Text>& texts() const { return texts_; }
    [[nodiscard]] const std::vector<Picture>& pictures() const { return pictures_; }
    [[nodiscard]] const std::vector<NamedPicture>& namedPictures() const { return namedPictures_; }
    [[nodiscard]] const std::vector<Outline>& outlines() const { return outlines_; }

private:
    static FontMetrics& fontNamed(std::string_view name) {
        static std::map<std::string_view, FontMetrics> fonts;
        if (!fonts.contains(name)) fonts.try_emplace(name, std::string(name));
        return fonts.at(name);
    }

    static void requireAsset(const std::string& name) {
        static std::set<std::string> found;
        if (found.contains(name)) return;
        if (!std::filesystem::is_regular_file(GEMLINE_ASSETS "/" + name))
            throw std::runtime_error("assets/ has no " + name);
        found.insert(name);
    }

    float scale_ = 1;
    std::optional<ui::Rect> clip_;
    ui::Colour lastLineColour_;
    std::string backdrop_;
    std::vector<Text> texts_;
    std::vector<Picture> pictures_;
    std::vector<NamedPicture> namedPictures_;
    std::vector<Outline> outlines_;
    std::vector<Light> lights_;
};

} // namespace gemline::test
