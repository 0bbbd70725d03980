#pragma once

#include <string>
#include <vector>

namespace gemline::ui {

/// A paragraph with a picture. The picture is a row, a board, or failing those a few words.
struct HelpItem {
    std::string heading;
    std::string text;
    std::string row{};
    std::vector<std::string> board{};
    std::string words{};
};

struct HelpPage {
    std::string tab;
    std::vector<HelpItem> items;
};

/// Gem Row's two pages, Gem Grid's three, then the keys. Their figures come from the rules.
const std::vector<HelpPage>& helpPages();

inline constexpr int firstGridPage = 2;

} // namespace gemline::ui
