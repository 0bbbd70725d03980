#include "ui/app/Narrator.hpp"

#include <algorithm>
#include <utility>

namespace gemline::ui {
namespace {

void addOnce(std::vector<std::string>& texts, const std::string& text) {
    if (!text.empty() && std::ranges::count(texts, text) == 0) texts.push_back(text);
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
    for (const AccessibleItem& item : items) {
        if (!item.isLive) continue;
        liveTexts_.push_back(item.words);
        if (std::ranges::count(heard, item.words) == 0) addOnce(news, item.words);
    }
    return {std::move(items), std::move(news)};
}

} // namespace gemline::ui
