#include "core/save/folder/Shelf.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

namespace fs = std::filesystem;

template <NamedEnum Enum>
std::vector<std::string_view> namesIn() {
    std::vector<std::string_view> names;
    for (const Enum value : allOf<Enum>()) names.push_back(nameOf(value));
    return names;
}

bool holdsMode(const std::vector<StoredGame>& games, std::string_view mode) {
    return std::ranges::any_of(games,
                               [&](const StoredGame& game) { return game.label.mode == mode; });
}

} // namespace

std::vector<StoredGame> Shelf::unfinished() const {
    std::vector<StoredGame> games;
    const auto offer = [&](const Slot& found) {
        const auto& game = found.game;
        if (!game || game->label.isFinished || game->label.kind != kind_) return;
        if (!holdsMode(games, game->label.mode)) games.push_back(*game);
    };
    offer(slot());
    const auto lastPlayed = std::ssize(games);
    for (const auto mode : kind_ == GameKind::Row ? namesIn<RuleSet>() : namesIn<Mode>())
        offer(slot(mode));
    std::ranges::stable_sort(games.begin() + lastPlayed, games.end(), std::ranges::greater{},
                             [](const StoredGame& game) { return fs::last_write_time(game.path); });
    return games;
}

fs::path Shelf::put(const StoredGame& game) const {
    const Slot last = slot();
    const bool isOfAnotherMode = last.game && last.game->label.mode != game.label.mode;
    if (isOfAnotherMode && !last.game->label.isFinished && last.game->label.kind == kind_) {
        const Slot itsOwn = slot(last.game->label.mode);
        displace(itsOwn, last.game->label);
        writeFileAtomically(itsOwn.path, last.game->text);
    } else {
        displace(last, game.label);
    }
    writeFileAtomically(last.path, game.text);
    if (const Slot waiting = slot(game.label.mode); waiting.game) {
        displace(waiting, game.label);
        fs::remove(waiting.path);
    }
    setAside_.dropCopiesOf(game.label, last.path);
    return last.path;
}

bool Shelf::isAsOfFirstRelease() const {
    const Slot last = slot();
    return last.game && last.game->label.version == 1;
}

void Shelf::bringBackSetAside(const Records& records) const {
    const Slot last = slot();
    std::vector<StoredGame> waiting = unfinished();
    for (const StoredGame& game : setAside_.games(nameOf(kind_))) {
        const SaveLabel& label = game.label;
        // 1.0.0 left a copy here even when the game went on to its end.
        const bool wentOn =
            records.holdsGame(label.id) || (last.game && label.isSameGameAs(last.game->label));
        if (wentOn || label.isFinished || label.kind != kind_ || holdsMode(waiting, label.mode))
            continue;
        const fs::path path = slot(label.mode).path;
        writeFileAtomically(path, game.text);
        setAside_.dropCopiesOf(label, path);
        waiting.push_back(game);
    }
}

Shelf::Slot Shelf::slot(std::string_view mode) const {
    std::optional<StoredGame> game;
    const std::string name = fmt::format("{}{}{}", nameOf(kind_), mode.empty() ? "" : "-", mode);
    fs::path path = room_->open(name, [&](const std::string& text, const fs::path& file) {
        game = {parseSaveLabel(text, file), text, file};
    });
    return {std::move(path), std::move(game)};
}

/// Sets aside the slot's game, unless nothing is lost by writing over it.
void Shelf::displace(const Slot& slot, const SaveLabel& newcomer) const {
    if (!slot.game || slot.game->label.isFinished || newcomer.supersedes(slot.game->label)) return;
    const fs::path path = setAside_.add(*slot.game);
    room_->notify({"Your earlier game is set aside. Find it under Open.",
                   fmt::format("Your unfinished {} game is set aside as {}. Open it to play on.",
                               titleOf(slot.game->label.kind), printablePath(path))});
}

} // namespace gemline
