#include "core/save/format/DuelSave.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gemline {
namespace {

void visitSeries(Fields& fields, Series& series) {
    constexpr Range<int> tallies{0, 1'000'000};
    fields.number("wins1", series.wins[Seat::One], tallies);
    fields.number("wins2", series.wins[Seat::Two], tallies);
    fields.number("ties", series.ties, tallies);
}

void visitMoveOfGame(Fields& fields, MoveOfGame& origin) {
    fields.bigNumber("game", origin.game);
    fields.number("move", origin.move, storedCounts);
}

void visitMatch(Fields& fields, Match& match) {
    fields.name("format", match.format);
    fields.number("points1", match.carriedPoints[Seat::One], duelScores);
    fields.number("points2", match.carriedPoints[Seat::Two], duelScores);
}

} // namespace

void visitPlayer(Fields& fields, Player& player) {
    fields.text("name", player.name);
    // Less strict than isValidName, since 1.0.0 stored names with the controls outside ASCII.
    if (characterCount(player.name) > longestName || std::ranges::any_of(player.name, isControl)) {
        Fields::refuse("name", fmt::format("at most {} printable characters", longestName));
    }
    fields.name("kind", player.computer, "human");
    fields.optional().flag("remote", player.isRemote);
    // An earlier release carries this field through its change of the kind.
    if (player.computer) player.isRemote = false;
}

void visitPlayers(Fields& fields, PerSeat<Player>& players) {
    fields.object("player1", [&](Fields& inner) { visitPlayer(inner, players[Seat::One]); });
    fields.object("player2", [&](Fields& inner) { visitPlayer(inner, players[Seat::Two]); });
}

void visitDuel(Fields& fields, DuelDetails& details, DuelStatus& status) {
    fields.bigNumber("id", details.id);
    fields.bigNumber("seed", details.seed);
    visitPlayers(fields, details.players);
    fields.object("earlierGames", [&](Fields& inner) { visitSeries(inner, details.earlierGames); });
    fields.name("resigned", status.resigned, "nobody");
    fields.flag("assisted", status.assisted);
    fields.optional().number("firstHelp", status.firstHelp, storedCounts);
    fields.optional().object("match", [&](Fields& inner) { visitMatch(inner, details.match); });
    fields.optional().flag("practice", details.isPractice);
    fields.object("playedOnFrom", details.playedOnFrom, visitMoveOfGame);
}

GameSummary summaryOfDuel(const Duel& game, GameKind kind, std::string_view mode, bool hasMoves) {
    return {.kind = kind,
            .mode = std::string(mode),
            .id = game.id,
            .seed = game.seed,
            .played = game.scoreboard().played,
            .hasMoves = hasMoves,
            .isFinished = game.isOver(),
            .isAssisted = game.isAssisted()};
}

} // namespace gemline
