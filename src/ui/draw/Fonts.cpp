#include "ui/draw/Fonts.hpp"

#include "core/util/Content.hpp"
#include "core/util/Text.hpp"
#include "words/Language.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace gemline::ui {
namespace {

constexpr std::string_view medium = "fonts/Manrope-Medium.ttf";
constexpr std::string_view bold = "fonts/Manrope-Bold.ttf";
constexpr std::string_view display = "fonts/LeagueSpartan-Black.otf";
constexpr std::string_view wideDisplay = "fonts/Inter-Black-subset.otf"; // Cyrillic and Greek.

struct HanFonts {
    std::string_view medium;
    std::string_view bold;
    std::string_view black;
};

constexpr HanFonts japanese{"fonts/NotoSansJP-Medium-subset.otf",
                            "fonts/NotoSansJP-Bold-subset.otf",
                            "fonts/NotoSansJP-Black-subset.otf"};
constexpr HanFonts chinese{"fonts/NotoSansSC-Medium-subset.otf", "fonts/NotoSansSC-Bold-subset.otf",
                           "fonts/NotoSansSC-Black-subset.otf"};

/// Japanese and Chinese draw many of the same characters differently, so the language's own is
/// first.
std::vector<std::string_view> fontsOf(Face face) {
    const bool isChinese = currentLanguage().code.starts_with("zh");
    const HanFonts& own = isChinese ? chinese : japanese;
    const HanFonts& foreign = isChinese ? japanese : chinese;
    if (face == Face::Regular) return {medium, own.medium, foreign.medium};
    if (face == Face::Bold) return {bold, own.bold, foreign.bold};
    return {display, wideDisplay, own.black, own.bold, bold, foreign.bold};
}

/// Not every back end can ask a font what it has, so that is listed beside the fonts.
bool covers(std::string_view font, char32_t character) {
    static const auto coverage = [] {
        std::map<std::string, std::u32string, std::less<>> all;
        const auto lists = nlohmann::json::parse(contentNamed("fonts/coverage.json"));
        for (const auto& list : lists.items())
            all[list.key()] = codePointsOf(list.value().get<std::string>());
        return all;
    }();
    return std::ranges::binary_search(coverage.find(font)->second, character);
}

bool isSpace(char32_t character) {
    return character == U' ' || character == U'\u00a0' || character == U'\u202f';
}

} // namespace

std::vector<FontGlyph> glyphsOf(std::string_view utf8, Face face) {
    std::u32string text = codePointsOf(utf8);
    std::ranges::replace_if(text, isSpace, U' ');
    std::vector<std::string_view> fonts = fontsOf(face);
    if (face == Face::Display) {
        const auto whole = std::ranges::find_if(fonts, [&](std::string_view font) {
            return std::ranges::all_of(text, [font](char32_t any) { return covers(font, any); });
        });
        if (whole != fonts.end()) fonts = {*whole};
    }
    std::vector<FontGlyph> glyphs;
    for (const char32_t character : text) {
        const auto font = std::ranges::find_if(
            fonts, [character](std::string_view any) { return covers(any, character); });
        const bool isMissing = font == fonts.end();
        glyphs.push_back({character, isMissing ? fonts.front() : *font, isMissing});
    }
    return glyphs;
}

std::string_view mainFontOf(Face face) {
    return fontsOf(face).front();
}

} // namespace gemline::ui
