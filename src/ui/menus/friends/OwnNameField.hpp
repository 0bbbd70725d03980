#pragma once

#include "core/profile/OwnName.hpp"
#include "ui/shell/Shell.hpp"
#include "ui/widgets/Inputs.hpp"

#include <functional>
#include <string>
#include <utility>

namespace gemline::ui {

/// The name that the player's codes bear. What is typed goes into the settings, and to `renamed`.
/// Enter in the field does `confirm`.
inline Box ownNameField(Shell& shell, std::string name,
                        std::function<void(const std::string&)> renamed,
                        std::function<void()> confirm) {
    const auto edit = [&shell,
                       renamed = std::move(renamed)](const std::string& typed) -> Complaint {
        if (!isValidName(typed))
            return tr("A name has at most {longest} printable characters.",
                      {{"longest", longestName}});
        shell.changeSettings([&](Settings& settings) { setOwnName(settings, typed); });
        renamed(typed);
        return std::nullopt;
    };
    Box input = field("name", std::move(name), tr("For your friend to see"), edit);
    input.control.press = std::move(confirm);
    return input;
}

} // namespace gemline::ui
