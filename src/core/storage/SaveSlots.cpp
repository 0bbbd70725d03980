#include "core/storage/SaveSlots.hpp"

#include "core/grid/session/Challenge.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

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

std::vector<StoredGame> SaveSlots::unfinished() const {
    std::vector<StoredGame> games;
    const auto offer = [&](const Slot& found) {
        const auto& game = found.game;
        if (!game || game->label.isFinished || game->label.kind != kind_) return;
        if (!holdsMode(games, game->label.mode)) games.emplace_back(*game).modified = timeOf(*game);
    };
    offer(slot());
    const auto lastPlayed = std::ssize(games);
    for (const auto mode : kind_ == GameKind::Row ? namesIn<RuleSet>() : namesIn<Mode>())
        offer(slot(mode));
    if (kind_ == GameKind::Grid) {
        for (const std::string_view mode : {versusName, challengeModeName, ownLevelModeName})
            offer(slot(mode));
    }
    std::ranges::stable_sort(games.begin() + lastPlayed, games.end(), std::ranges::greater{},
                             &StoredGame::modified);
    return games;
}

std::string SaveSlots::put(const StoredGame& game) const {
    const Slot last = slot();
    const bool isOfAnotherMode = last.game && last.game->label.mode != game.label.mode;
    if (isOfAnotherMode && !last.game->label.isFinished && last.game->label.kind == kind_) {
        const Slot itsOwn = slot(last.game->label.mode);
        displace(itsOwn, last.game->label);
        documents_->storage().write(itsOwn.name, last.game->text);
    } else {
        displace(last, game.label);
    }
    documents_->storage().write(last.name, game.text);
    if (const Slot waiting = slot(game.label.mode); waiting.game) {
        displace(waiting, game.label);
        documents_->storage().remove(waiting.name);
    }
    setAside_.dropCopiesOf(game.label, last.name);
    return last.name;
}

std::filesystem::file_time_type SaveSlots::timeOf(const StoredGame& game) const {
    for (const DocumentInfo& document : documents_->storage().list("")) {
        if (document.name == game.name) return document.modified;
    }
    return {};
}

void SaveSlots::bringBackSetAside(const Records& records) const {
    const Slot last = slot();
    std::vector<StoredGame> waiting = unfinished();
    for (const StoredGame& game : setAside_.games(nameOf(kind_))) {
        const SaveLabel& label = game.label;
        // 1.0.0 left a copy here even when the game went on to its end.
        const bool wentOn =
            records.holdsGame(label.id) || (last.game && label.isSameGameAs(last.game->label));
        if (wentOn || label.isFinished || label.kind != kind_ || holdsMode(waiting, label.mode))
            continue;
        const std::string name = slot(label.mode).name;
        documents_->storage().write(name, game.text);
        setAside_.dropCopiesOf(label, name);
        waiting.push_back(game);
    }
}

SaveSlots::Slot SaveSlots::slot(std::string_view mode) const {
    std::optional<StoredGame> game;
    const std::string stem = fmt::format("{}{}{}", nameOf(kind_), mode.empty() ? "" : "-", mode);
    std::string name = documents_->open(stem, [&](const std::string& text, const auto& location) {
        game = {parseSaveLabel(text, location), text, "", location};
    });
    if (game) game->name = name;
    return {std::move(name), std::move(game)};
}

/// Sets aside the slot's game, unless nothing is lost by writing over it.
void SaveSlots::displace(const Slot& slot, const SaveLabel& newcomer) const {
    if (!slot.game || slot.game->label.isFinished || newcomer.supersedes(slot.game->label)) return;
    const auto path = documents_->storage().locationOf(setAside_.add(*slot.game));
    documents_->notify(
        {Notice::Kind::GameSetAside,
         fmt::format("Your unfinished {} game is set aside as {}. Open it to play on.",
                     titleOf(slot.game->label.kind), printablePath(path))});
}

} // namespace gemline
