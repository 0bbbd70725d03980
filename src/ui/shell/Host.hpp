#pragma once

#include "ui/controls/Input.hpp"

#include <functional>
#include <optional>
#include <string>

namespace gemline::ui {

using TextReceiver = std::function<void(const std::string&)>;

struct Clipboard {
    /// A browser asks the player first, so the text may come later, or never.
    std::function<void(TextReceiver)> read;
    TextReceiver write;
};

struct FileDialogs {
    /// The host gives the chosen file to Shell::openFile().
    std::function<void()> pick;
    std::function<void(const std::string& name, const std::string& text)> save;
};

/// What the program around the screens can do. They ask this, never which program it is.
struct Host {
    Clipboard clipboard{};
    /// If it has its own, the game shows no folders.
    std::optional<FileDialogs> fileDialogs{};
    /// If not, there is nothing to size, to put on the full screen or to quit.
    bool hasOwnWindow = true;
    /// If so, it has shortcuts of its own, and the game has only the keys that are left.
    bool hasOwnShortcuts = false;
    /// The address that a code is a link to. If there is none, codes go bare.
    std::string site{};
    /// A phone's choice of messengers, if there is one. It calls `sent` later, or never.
    std::function<void(const std::string& link, const std::string& caption,
                       std::function<void()> sent)>
        shareSheet{};

    [[nodiscard]] bool leavesToGame(KeyPress press) const {
        if (!hasOwnShortcuts) return true;
        if (press.control) return press.key == Key::Z || press.key == Key::Y;
        return press.key != Key::F1 && press.key != Key::F11;
    }
};

} // namespace gemline::ui
