#pragma once

#include "core/Text.hpp"
#include "ui/draw/Surface.hpp"

#include "support/FontMetrics.hpp"

#include <string>
#include <vector>

namespace gemline::test {

/// A Surface that remembers the texts, sprites and outlines of the last frame.
class Recorder final : public ui::Surface {
public:
    struct Text {
        std::string text;
        ui::Rect rect;
    };
    struct Picture {
        ui::Sprite sprite;
        ui::Rect rect;
    };
    struct Outline {
        ui::Rect rect;
        ui::Colour colour;
    };

    void begin(float scale, ui::Colour /*background*/) override {
        scale_ = scale;
        texts_.clear();
        pictures_.clear();
        outlines_.clear();
        lights_ = 0;
    }
    void fill(ui::Rect /*rect*/, float /*radius*/, ui::Paint /*paint*/) override {}
    void outline(ui::Rect rect, float /*radius*/, float /*thickness*/, ui::Colour colour) override {
        outlines_.push_back({rect, colour});
    }
    void line(ui::Point /*from*/, ui::Point /*to*/, float /*thickness*/,
              ui::Colour /*colour*/) override {}
    void clip(std::optional<ui::Rect> /*rect*/) override {}
    void sprite(ui::Sprite sprite, ui::Rect rect, ui::Tint /*tint*/) override {
        pictures_.push_back({sprite, rect});
    }
    void light(ui::Light /*light*/, ui::Rect /*rect*/, ui::Tint /*tint*/) override { ++lights_; }
    void text(std::string_view text, ui::Point anchor, ui::TextStyle style) override {
        const float width = widthOf(text, style);
        const float left = anchor.x - width * shareBefore(style.align);
        texts_.push_back({std::string(text), {left, anchor.y - style.size / 2, width, style.size}});
    }
    float widthOf(std::string_view text, ui::TextStyle style) override {
        static FontMetrics regular("fonts/Sora-Regular.otf");
        static FontMetrics bold("fonts/Sora-SemiBold.otf");
        const auto pixels = static_cast<unsigned>(std::max(std::round(style.size * scale_), 1.F));
        return (style.bold ? bold : regular).widthOf(text, pixels, 0.3F) / scale_;
    }

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] int lights() const { return lights_; }
    [[nodiscard]] const std::vector<Text>& texts() const { return texts_; }
    [[nodiscard]] const std::vector<Picture>& pictures() const { return pictures_; }
    [[nodiscard]] const std::vector<Outline>& outlines() const { return outlines_; }

private:
    float scale_ = 1;
    int lights_ = 0;
    std::vector<Text> texts_;
    std::vector<Picture> pictures_;
    std::vector<Outline> outlines_;
};

} // namespace gemline::test
