#include "ui/row/setup/PortraitScreen.hpp"

#include "core/standing/StarRewards.hpp"
#include "ui/players/Characters.hpp"
#include "ui/row/table/TableWidgets.hpp"

namespace gemline::ui {

Box PortraitScreen::layout() {
    Boxes tiles;
    std::vector<std::string_view> names(portraitNames.begin(), portraitNames.end());
    for (const StarReward& reward : starRewards()) {
        if (reward.kind == StarReward::Kind::Portrait && reward.isEarnedBy(profile().standing()))
            names.push_back(reward.name);
    }
    for (const std::string_view name : names) {
        const std::string picture = "player_" + std::string(name);
        const bool isChosen = picture == portraitOf(shell().settings(), {}, seat_);
        Box face = well(portraitBox(picture, theme::gold.faded(0))
                            .tall(theme::portraitSize - theme::margin, 128));
        if (picture == portraitOf(shell().settings(), {}, other(seat_)) &&
            !shell().settings().row.players[other(seat_)].computer)
            face.children.push_back(owner(other(seat_)).down(Place::End));
        tiles.push_back(
            tile(
                "portrait." + std::string(name), [this, name] { choose(name); },
                outlined(std::move(face), theme::gold.faded(isChosen ? 1 : 0)))
                .described(trc("spoken", "Portrait {number}", {{"number", tiles.size() + 1}}))
                .chosen(isChosen)
                .focused(isChosen));
    }
    return page({.title = tr("Choose a portrait"),
                 .body = grid(theme::gap, theme::portraitSize, std::move(tiles), 3),
                 .aside = owner(seat_)});
}

Box PortraitScreen::owner(Seat seat) const {
    const std::string& name = shell().settings().row.players[seat].name;
    return tag(name.empty() ? tr("Player {number}", {{"number", nameOf(seat)}}) : name,
               colourOf(seat));
}

/// To take the other seat's is to swap with it, so that two friends never look alike.
void PortraitScreen::choose(std::string_view name) {
    shell().changeSettings([&](Settings& settings) { choosePortrait(settings, seat_, name); });
    shell().back();
}

} // namespace gemline::ui
