#include "core/storage/FriendFiles.hpp"

#include "core/save/format/FriendSave.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

constexpr std::string_view friendFilePrefix = "friend-";

std::string stemOfFriendFile(GameId id) {
    return fmt::format("{}{:016x}", friendFilePrefix, id);
}

Documents::Parser mergingInto(FriendGames& games) {
    return [&games](const std::string& text, const std::filesystem::path& location) {
        games.merge(parseFriendGame(text, location));
    };
}

} // namespace

FriendGames FriendFiles::read(const std::set<std::string>& names) const {
    FriendGames games;
    for (const std::string& name : names) {
        if (name.starts_with(friendFilePrefix) && name.find(".damaged") == std::string::npos)
            documents_->read(name, mergingInto(games));
    }
    return games;
}

void FriendFiles::write(const FriendGame& game) const {
    const GameId id = game.duel().id;
    FriendGames games;
    const std::string name = documents_->open(stemOfFriendFile(id), mergingInto(games));
    games.merge(game);
    documents_->storage().write(name, toDocument(*games.find(id)));
}

void FriendFiles::tidy(const FriendGames& all) const {
    constexpr std::size_t mostClosed = 30; // Each is replayed at every start.
    std::vector<const FriendGame*> closed;
    for (const FriendGame& game : all) {
        if (!game.isOpen()) closed.push_back(&game);
    }
    std::ranges::stable_sort(closed, std::ranges::greater{}, &FriendGame::lastPlayed);
    for (; closed.size() > mostClosed; closed.pop_back()) {
        const std::string name = stemOfFriendFile(closed.back()->duel().id) + ".json";
        ignoringFailure([&] { documents_->storage().remove(name); });
    }
}

} // namespace gemline
