#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

namespace gemline::test {

/// The widths of one of the game's fonts, hinted at each pixel size as SFML hints them.
class FontMetrics {
public:
    explicit FontMetrics(const std::string& file) {
        const std::string path = GEMLINE_ASSETS "/" + file;
        if (FT_Init_FreeType(&library_) != 0 ||
            FT_New_Face(library_, path.c_str(), 0, &face_) != 0) {
            throw std::runtime_error("Cannot load " + path);
        }
    }
    ~FontMetrics() { FT_Done_FreeType(library_); }
    FontMetrics(const FontMetrics&) = delete;
    FontMetrics(FontMetrics&&) = delete;
    FontMetrics& operator=(const FontMetrics&) = delete;
    FontMetrics& operator=(FontMetrics&&) = delete;

    [[nodiscard]] bool covers(char32_t character) const {
        return FT_Get_Char_Index(face_, character) != 0;
    }

    /// In pixels.
    float advanceOf(char32_t character, unsigned pixels) {
        const auto [entry, isNew] = advances_.try_emplace({character, pixels});
        if (isNew) {
            FT_Set_Pixel_Sizes(face_, 0, pixels);
            FT_Load_Char(face_, character, FT_LOAD_FORCE_AUTOHINT);
            entry->second = static_cast<float>(face_->glyph->metrics.horiAdvance) / 64;
        }
        return entry->second;
    }

private:
    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
    std::map<std::pair<char32_t, unsigned>, float> advances_;
};

} // namespace gemline::test
