#include "core/profile/ImportedGames.hpp"

#include <algorithm>
#include <memory>

namespace gemline {
namespace {

/// The unfinished games of a profile, as the newcomers take their places.
class GameShelf {
public:
    explicit GameShelf(const ProfileCopy& own) {
        for (const Session& game : own.games) games_.push_back({labelOf(game), true});
        for (const Session& game : own.setAside) games_.push_back({labelOf(game), false});
    }

    void offer(const Session& game) {
        const SaveLabel label = labelOf(game);
        if (holds(label)) return;
        const SaveLabel* current = gameOfTheModeOf(label);
        if (current != nullptr && label.isUntouched()) return;
        const bool isCurrent = current == nullptr || label.supersedes(*current);
        std::erase_if(games_, [&](const Held& old) {
            return (isCurrent && old.isCurrentIn(label)) ||
                   (label.isSameGameAs(old.label) && label.supersedes(old.label));
        });
        games_.push_back({label, isCurrent, std::make_shared<const Session>(game)});
    }

    /// The first offered comes last, and so is the one to continue.
    [[nodiscard]] std::vector<ProfileEdits::Game> newcomers() const {
        using enum ProfileEdits::Arrival;
        std::vector<ProfileEdits::Game> games;
        for (const Held& game : games_) {
            if (game.newcomer)
                games.push_back({.session = game.newcomer,
                                 .arrival = game.isCurrent ? Imported : ImportedAside});
        }
        std::ranges::reverse(games);
        return games;
    }

private:
    struct Held {
        SaveLabel label;
        bool isCurrent = false; ///< In its mode, as against set aside.
        std::shared_ptr<const Session> newcomer{};

        [[nodiscard]] bool isCurrentIn(const GameSummary& game) const {
            return isCurrent && label.kind == game.kind && label.mode == game.mode;
        }
    };

    /// An untouched game vouches for no other state, since any newcomer may replace it.
    [[nodiscard]] bool holds(const SaveLabel& game) const {
        return std::ranges::any_of(games_, [&](const Held& any) {
            return any.label.hasPassed(game) && (game.isUntouched() || !any.label.isUntouched());
        });
    }

    [[nodiscard]] const SaveLabel* gameOfTheModeOf(const GameSummary& game) const {
        const auto found =
            std::ranges::find_if(games_, [&](const Held& any) { return any.isCurrentIn(game); });
        return found != games_.end() ? &found->label : nullptr;
    }

    std::vector<Held> games_;
};

bool hasEnded(const Session& game, const Records& records) {
    return isOver(game) || records.holdsGame(idOf(game)) ||
           std::ranges::count(records.puzzles, idOf(game), &SolvedPuzzle::id) > 0;
}

/// One that is closed matters only where it closes a game, since its result is in the records.
bool isNewsTo(const ProfileCopy& own, const FriendGame& game) {
    const FriendGame* kept = own.friendGames.find(game.duel().id);
    if (kept == nullptr)
        return game.isOpen() && (game.duel().isOver() || !own.records.holdsGame(game.duel().id));
    if (isSameState(game.game, kept->game)) return game.handling > kept->handling;
    return overtakes(game.game, kept->game);
}

} // namespace

std::vector<ProfileEdits::Game> gamesToImport(const ProfileCopy& incoming, const ProfileCopy& own) {
    GameShelf shelf(own);
    for (const std::vector<Session>* games : {&incoming.games, &incoming.setAside}) {
        for (const Session& game : *games) {
            if (!hasEnded(game, own.records)) shelf.offer(game);
        }
    }
    return shelf.newcomers();
}

FriendGames friendGamesToImport(const ProfileCopy& incoming, const ProfileCopy& own) {
    FriendGames games;
    for (const FriendGame& game : incoming.friendGames) {
        if (isNewsTo(own, game)) games.merge(game);
    }
    return games;
}

} // namespace gemline
