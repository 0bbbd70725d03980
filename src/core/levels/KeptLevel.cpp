#include "core/levels/KeptLevel.hpp"

#include "core/game/Duel.hpp"
#include "core/grid/session/BoardSources.hpp"
#include "core/grid/session/Challenge.hpp"
#include "core/util/Text.hpp"

#include <utility>

namespace gemline {
namespace {

/// A level has more room for its author's name than a challenge has for its sender's.
std::string asSendersName(std::string_view author) {
    std::string name = printable(author);
    while (std::cmp_greater(characterCount(name), longestName)) removeLastCharacter(name);
    return name;
}

} // namespace

GridSession sessionOn(const KeptLevel& kept, std::optional<Seed> seed) {
    GridSession session = sessionOnLevel(kept.level, seed);
    session.level.name = kept.id;
    return session;
}

std::optional<GridSession> sessionAgainstAuthor(const KeptLevel& kept) {
    if (!authorsScore(kept)) return std::nullopt;
    const GridSession start = sessionOn(kept, kept.authorsGame->seed);
    return sessionAgainst({.details = static_cast<const GridDetails&>(start),
                           .start = start.history.start(),
                           .game = {.sender = asSendersName(kept.level.card.author),
                                    .id = start.content ^ start.seed,
                                    .moves = kept.authorsGame->moves}});
}

std::optional<std::int64_t> authorsScore(const KeptLevel& kept) {
    return kept.authorsGame ? winningScore(*kept.authorsGame, kept.level) : std::nullopt;
}

bool beatsAuthor(const AuthorsGame& game, const KeptLevel& kept) {
    return winningScore(game, kept.level) > authorsScore(kept);
}

std::optional<AuthorsGame> authorsGameIn(const GridSession& session) {
    if (!session.position().progress.hasWon || !session.ownBoard) return std::nullopt;
    if (session.isAssisted() || session.challenge) return std::nullopt;
    return AuthorsGame{session.seed, session.history.moves()};
}

} // namespace gemline
