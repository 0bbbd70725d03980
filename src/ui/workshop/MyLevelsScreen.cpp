#include "ui/workshop/MyLevelsScreen.hpp"

#include "core/grid/rules/LevelFaults.hpp"
#include "ui/widgets/Invitation.hpp"
#include "ui/workshop/LevelTile.hpp"

#include <utility>

namespace gemline::ui {

void MyLevelsScreen::arrive() {
    followProfile();
    open(std::exchange(opened_, {}));
}

void MyLevelsScreen::followProfile() {
    statuses_.clear();
    for (const KeptLevel& kept : profile().levels())
        statuses_[kept.id] = {bestAt(profile().records(), kept.level),
                              !faultsOf(kept.level).empty()};
}

Box MyLevelsScreen::layout() {
    const Action create{"new", tr("New level"), "plus", going(to::NewLevel{}), ctrl(Key::N)};
    Box paste = button({"paste", tr("Paste"), "paste", [this] { shell().pasteCode(); }});
    const bool isEmpty = profile().levels().empty();
    Box body = isEmpty ? invitation("card_workshop", tr("Make a level of your own"),
                                    tr("Our bots rate it while you draw. Then send it to a friend, "
                                       "or paste one of theirs."),
                                    create)
                       : column(theme::gap, shelf(false, "pencil", tr("Yours")),
                                shelf(true, "person", tr("From friends")));
    return page({.title = tr("My levels"),
                 .body = std::move(body),
                 .actions = boxesOf(std::move(paste), isEmpty ? nothing() : primary(create)),
                 .pinned = undoBar(),
                 .width = 860,
                 .fillsHeight = true});
}

Box MyLevelsScreen::shelf(bool isFriends, std::string_view glyphName, std::string title) {
    Boxes tiles;
    for (const KeptLevel& kept : profile().levels()) {
        if (kept.isFriends == isFriends) tiles.push_back(tileOf(kept));
    }
    if (tiles.empty()) return nothing();
    return column(theme::gap, heading(glyphName, std::move(title)),
                  grid(theme::gap, levelTileWidth, std::move(tiles)));
}

Box MyLevelsScreen::tileOf(const KeptLevel& kept) {
    const auto press = [this, id = kept.id] { open(id); };
    const std::string id = "level." + kept.id;
    if (!kept.error.empty())
        return levelTile(id, stack(glyph("warning", theme::bad, theme::iconSize).centred()),
                         kept.id, text(tr("Cannot be read"), theme::small.centred()), press);
    const Status& status = statuses_[kept.id];
    Box below = status.isDraft ? text(tr("Not ready"), theme::small.centred())
                               : starsBox(status.best.stars).across(Place::Centre);
    return levelTile(id, levelPicture(kept.level), kept.level.card.title, std::move(below), press);
}

Box MyLevelsScreen::undoBar() {
    if (removed_.empty()) return nothing();
    const auto undo = [this] {
        profile().addLevel(std::move(removed_.back()));
        removed_.pop_back();
        followProfile();
    };
    const KeptLevel& last = removed_.back();
    const std::string title = last.error.empty() ? last.level.card.title : last.id;
    return well(row(theme::gap,
                    nameLabel(tr("Deleted: {title}", {{"title", title}}))
                        .down(Place::Centre)
                        .grown(),
                    button({"undo", trc("icon", "Undo"), "undo", undo, ctrl(Key::Z)})),
                theme::tight)
        .padded(theme::gap, theme::tight)
        .live();
}

void MyLevelsScreen::open(const std::string& id) {
    const auto remove = [this](const KeptLevel& kept) {
        removed_.push_back(kept);
        profile().removeLevel(kept.id);
    };
    if (const KeptLevel* kept = profile().level(id)) shell().go(to::KeptLevelCard{*kept, remove});
}

} // namespace gemline::ui
