#include "ui/draw/CachedMeasurer.hpp"

#include <utility>

namespace gemline::ui {

void CachedMeasurer::use(TextMeasurer& source) {
    source_ = &source;
    source.setScale(scale_);
    widths_.clear();
}

void CachedMeasurer::setScale(float scale) {
    if (std::exchange(scale_, scale) != scale && source_ != nullptr) use(*source_);
}

float CachedMeasurer::widthOf(std::string_view text, TextStyle style) {
    constexpr std::size_t mostTextsAStyle = 2000; // A score that counts up is never the same twice.
    if (source_ == nullptr) return 0;
    if (std::exchange(language_, &currentLanguage()) != &currentLanguage()) widths_.clear();
    auto& known = widths_[{style.face, style.size}];
    if (known.size() > mostTextsAStyle) known.clear();
    const auto [entry, isNew] = known.try_emplace(std::string(text));
    if (isNew) entry->second = source_->widthOf(text, style);
    return entry->second;
}

} // namespace gemline::ui
