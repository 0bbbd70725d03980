#pragma once

#include "ui/controls/Accessible.hpp"

#include <string>
#include <vector>

namespace gemline::ui {

struct Narration {
    AccessibleItems items;
    std::vector<std::string> news; ///< To be read out now.
};

/// Decides what a screen reader says unasked: what has happened, the heading of a new screen, and
/// each live text that was not there before.
class Narrator {
public:
    void say(std::string words);
    void noteNewScreen() { isScreenNew_ = true; }

    Narration narrate(AccessibleItems items);

private:
    std::vector<std::string> events_;
    std::vector<std::string> liveTexts_;
    bool isScreenNew_ = true;
};

} // namespace gemline::ui
