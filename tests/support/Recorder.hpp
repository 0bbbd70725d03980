#pragma once

#include "core/util/Text.hpp"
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
              ui::Colour /*colour*/) override {}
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
        texts_.push_back(
            {std::string(text), clipped(rect), transform.opacity * style.colour.alpha});
    }
    float widthOf(std::string_view text, ui::TextStyle style) override {
        const auto pixels = static_cast<unsigned>(std::max(std::round(style.size * scale_), 1.F));
        return fontOf(style.face).widthOf(text, pixels, ui::wordSpace) / scale_;
    }

    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] const std::string& painting() const { return backdrop_; }
    [[nodiscard]] const std::vector<Light>& lights() const { return lights_; }
    [[nodiscard]] const std::vector<Text>& texts() const { return texts_; }
    [[nodiscard]] const std::vector<Picture>& pictures() const { return pictures_; }
    [[nodiscard]] const std::vector<NamedPicture>& namedPictures() const { return namedPictures_; }
    [[nodiscard]] const std::vector<Outline>& outlines() const { return outlines_; }

private:
    static FontMetrics& fontOf(ui::Face face) {
        static std::map<ui::Face, FontMetrics> fonts;
        if (!fonts.contains(face)) fonts.try_emplace(face, std::string(nameOf(face)));
        return fonts.at(face);
    }

    static void requireAsset(const std::string& name) {
        static std::set<std::string> found;
        if (found.contains(name)) return;
        if (!std::filesystem::is_regular_file(GEMLINE_ASSETS "/" + name))
            throw std::runtime_error("assets/ has no " + name);
        found.insert(name);
    }

    [[nodiscard]] ui::Rect clipped(ui::Rect rect) const {
        if (!clip_) return rect;
        const ui::Point corner{std::max(rect.x, clip_->x), std::max(rect.y, clip_->y)};
        return {corner.x, corner.y, std::min(rect.right(), clip_->right()) - corner.x,
                std::min(rect.bottom(), clip_->bottom()) - corner.y};
    }

    float scale_ = 1;
    std::optional<ui::Rect> clip_;
    std::string backdrop_;
    std::vector<Text> texts_;
    std::vector<Picture> pictures_;
    std::vector<NamedPicture> namedPictures_;
    std::vector<Outline> outlines_;
    std::vector<Light> lights_;
};

} // namespace gemline::test
