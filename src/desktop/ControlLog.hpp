#pragma once

#include "ui/app/App.hpp"

#include <filesystem>
#include <string>

namespace gemline::desktop {

/// If GEMLINE_CONTROL_LOG names a file, keeps a line "id x y width height" in it for each control
/// in view, in pixels. That is how scripts find a button in any language.
class ControlLog {
public:
    ControlLog();
    void noteFrame(const ui::App& app);

private:
    std::filesystem::path path_;
    std::string written_;
};

} // namespace gemline::desktop
