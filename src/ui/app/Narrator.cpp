#include "ui/app/Narrator.hpp"

#include <algorithm>
#include <utility>

namespace gemline::ui {
namespace {

void addOnce(std::vector<std::string>& texts, const std::string& text) {
    if (!text.empty() && std::ranges::count(texts, text) == 0) texts.push_back(text);
}

/// What is only said, such as where the cursor is, comes before the advice that is drawn about it.
std::vector<std::string> liveTextsAmong(const AccessibleItems& items) {
    std::vector<std::string> texts;
    for (const bool isDrawn : {false, true}) {
        for (const AccessibleItem& item : items) {
            if (item.isLive && (item.rect != Rect{}) == isDrawn) texts.push_back(item.words);
        }
    }
    return texts;
}

} // namespace

void Narrator::say(std::string words) {
    constexpr std::size_t mostWaiting = 8; // A host with no screen reader never asks.
    if (events_.size() == mostWaiting) events_.erase(events_.begin());
    events_.push_back(std::move(words));
}

Narration Narrator::narrate(AccessibleItems items) {
    std::vector<std::string> news;
    for (const std::string& event : std::exchange(events_, {})) addOnce(news, event);
    std::vector<std::string> heard = std::exchange(liveTexts_, {});
    if (std::exchange(isScreenNew_, false)) {
        heard.clear();
        const auto heading = std::ranges::find(items, Role::Text, &AccessibleItem::role);
        if (heading != items.end()) addOnce(news, heading->words);
    }
    liveTexts_ = liveTextsAmong(items);
    for (const std::string& text : liveTexts_) {
        if (std::ranges::count(heard, text) == 0) addOnce(news, text);
    }
    return {std::move(items), std::move(news)};
}

} // namespace gemline::ui
