#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <bit>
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

    /// In pixels. Kerning, which only narrows these fonts, is left out.
    float widthOf(std::string_view utf8, unsigned pixels, float wordSpace) {
        float width = 0;
        for (const char32_t character : decoded(utf8)) {
            width += character == ' ' ? std::round(wordSpace * static_cast<float>(pixels))
                                      : advanceOf(character, pixels);
        }
        return width;
    }

    [[nodiscard]] bool covers(std::string_view utf8) const {
        return std::ranges::all_of(decoded(utf8), [&](char32_t character) {
            return FT_Get_Char_Index(face_, character) != 0;
        });
    }

private:
    static std::u32string decoded(std::string_view utf8) {
        std::u32string text;
        for (const char letter : utf8) {
            const auto byte = static_cast<unsigned char>(letter);
            const int ones = std::countl_one(byte);
            if (ones != 1 || text.empty()) text.push_back(0);
            text.back() = (text.back() << 6) | (byte & (0x7FU >> ones));
        }
        return text;
    }

    float advanceOf(char32_t character, unsigned pixels) {
        const auto [entry, isNew] = advances_.try_emplace({character, pixels});
        if (isNew) {
            FT_Set_Pixel_Sizes(face_, 0, pixels);
            FT_Load_Char(face_, character, FT_LOAD_FORCE_AUTOHINT);
            entry->second = static_cast<float>(face_->glyph->metrics.horiAdvance) / 64;
        }
        return entry->second;
    }

    FT_Library library_ = nullptr;
    FT_Face face_ = nullptr;
    std::map<std::pair<char32_t, unsigned>, float> advances_;
};

} // namespace gemline::test
