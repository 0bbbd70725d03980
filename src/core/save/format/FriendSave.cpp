#include "core/save/format/FriendSave.hpp"

#include "core/save/format/Document.hpp"

#include <utility>

namespace gemline {
namespace {

const Format friendGameFormat{"gemline-friend-game", 1, nullptr};

struct StoredFriendGame {
    std::string game;
    Handling handling = Handling::Unsent;
    Date lastPlayed{};

    void visit(Fields& fields) {
        fields.document("game", game);
        fields.name("handling", handling);
        fields.number("lastPlayed", lastPlayed.number, storedCounts);
    }
};

} // namespace

std::string toDocument(const FriendGame& game) {
    StoredFriendGame stored{toSavedGame(toSession(game.game)), game.handling, game.lastPlayed};
    return writeDocument(friendGameFormat, [&](Fields& fields) { stored.visit(fields); });
}

FriendGame parseFriendGame(std::string_view text, const std::filesystem::path& path) {
    StoredFriendGame stored;
    readDocument(text, path, friendGameFormat, [&](Fields& fields) { stored.visit(fields); });
    std::optional<AnyDuel> game = gameByCodeIn(parseSavedGame(stored.game, path));
    if (!game) throw FileError("This game has no friend in it", path);
    const auto date = Date::fromNumber(static_cast<std::uint64_t>(stored.lastPlayed.number));
    return {std::move(*game), stored.handling, date.value_or(today())};
}

} // namespace gemline
