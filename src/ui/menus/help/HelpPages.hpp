#pragma once

#include "core/row/RowRules.hpp"
#include "ui/controls/Input.hpp"
#include "ui/shell/HelpTopic.hpp"
#include "words/Message.hpp"

#include <string>
#include <variant>
#include <vector>

namespace gemline::ui {

/// One move, played by the real rules on a small board.
struct GridExample {
    std::string_view rows; ///< Apart by slashes, in a level file's words.
    std::string_view move;
    std::string_view goal{}; ///< For a spring, which gives only the relics that one needs.
};

struct RowExample {
    RuleSet rules;
    std::string_view row;
    std::string_view piece;
    int gap;
};

struct HelpItem {
    Message heading;
    Message text;
    std::variant<GridExample, RowExample> example;
};

struct HelpPage {
    HelpTopic topic;
    Message title;
    std::vector<HelpItem> items; ///< None on the page of keys.
};

/// The last is the page of keys.
const std::vector<HelpPage>& helpPages();

struct KeyHelp {
    std::string keys;
    std::string action;
    KeyPress press{}; ///< One of them.
};

std::vector<KeyHelp> keyHelp();

} // namespace gemline::ui
