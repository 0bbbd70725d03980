#pragma once

#include "desktop/paint/Frame.hpp"

#include <map>

namespace gemline::desktop {

/// Sets text glyph by glyph, which gives headlines their gradient and lets a whole frame's text
/// share draw calls. All lengths are pixels.
class TextRenderer {
public:
    /// A font keeps the glyphs of every size that it has drawn, so a new scale starts afresh.
    void forgetGlyphs() { fonts_.clear(); }

    float widthOf(std::string_view utf8, ui::TextStyle style);
    void add(Frame& frame, std::string_view utf8, ui::Point anchor, ui::TextStyle style);

private:
    struct Placed {
        char32_t character;
        const sf::Font* font;
        float x;
    };
    struct Line {
        std::vector<Placed> glyphs;
        float width = 0;
    };

    const sf::Font& fontNamed(std::string_view name);
    Line layOut(std::string_view utf8, ui::TextStyle style);

    std::map<std::string_view, sf::Font> fonts_;
};

} // namespace gemline::desktop
