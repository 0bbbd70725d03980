#pragma once

#include <functional>
#include <string>

namespace gemline::web {

/// A function that the page's script may call. The script deletes it afterwards.
struct Callback {
    std::function<void(const std::string&)> function;

    void run(const std::string& text) const { function(text); }
};

} // namespace gemline::web
