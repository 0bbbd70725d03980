#pragma once

#include "ui/players/Characters.hpp"
#include "ui/shell/Shell.hpp"
#include "ui/widgets/Inputs.hpp"

namespace gemline::ui {

/// A person's portrait, which leads to the choice of another, and their name.
inline Box nameField(Shell& shell, Seat seat, std::string name,
                     std::function<void(const std::string&)> rename) {
    const auto edit = [rename = std::move(rename)](const std::string& typed) -> Complaint {
        if (!isValidName(typed))
            return tr("A name has at most {longest} printable characters.",
                      {{"longest", longestName}});
        rename(typed);
        return std::nullopt;
    };
    const std::string number(nameOf(seat));
    Box portrait = stack(icon(portraitOf(shell.settings(), {}, seat), theme::controlSize),
                         stack(glyph("sliders", theme::night, 12))
                             .padded(3)
                             .anchored({0.85F, 0.8F})
                             .painted([](Surface& surface, Rect rect) {
                                 drawDot(surface, rect.centre(), rect.width, theme::gold);
                             }));
    return row(theme::gap,
               tile(
                   "portrait." + number, [&shell, seat] { shell.go(to::Portraits{seat}); },
                   std::move(portrait))
                   .described(tr("Choose a portrait"))
                   .rounded(theme::controlSize / 2),
               field("name." + number, std::move(name),
                     seat == Seat::One ? tr("Your name") : tr("Your friend's name"), edit));
}

} // namespace gemline::ui
