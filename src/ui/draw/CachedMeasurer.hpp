#pragma once

#include "ui/draw/Surface.hpp"
#include "words/Language.hpp"

#include <map>
#include <string>
#include <unordered_map>

namespace gemline::ui {

/// Remembers widths, since each frame is laid out afresh from much the same words.
class CachedMeasurer final : public TextMeasurer {
public:
    /// Until it has a source, no text has any width.
    void use(TextMeasurer& source);

    void setScale(float scale) override;
    float widthOf(std::string_view text, TextStyle style) override;

private:
    TextMeasurer* source_ = nullptr;
    float scale_ = 1;
    const Language* language_ = nullptr; ///< It chooses among the fonts.
    std::map<std::pair<Face, float>, std::unordered_map<std::string, float>> widths_;
};

} // namespace gemline::ui
