#include "ui/row/Characters.hpp"

#include "core/save/format/ContentList.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

void visitRival(Fields& fields, Rival& rival) {
    fields.name("level", rival.opponent);
    fields.text("name", rival.name);
    fields.text("possessive", rival.possessive);
    fields.text("nature", rival.nature);
    fields.texts("greeting", rival.greeting);
    fields.texts("pleased", rival.pleased);
    fields.texts("upset", rival.upset);
    fields.text("winning", rival.winning);
    fields.text("losing", rival.losing);
}

} // namespace

const Rival& rivalAt(Opponent opponent) {
    static const auto all = readContentList("rivals.json", "gemline-rivals", "rivals", visitRival);
    return rowFor(all, opponent, &Rival::opponent);
}

std::optional<Opponent> nextRival(Opponent opponent) {
    for (const Opponent other : allOf<Opponent>()) {
        if (other > opponent) return other;
    }
    return std::nullopt;
}

std::string summaryOf(DuelTally tally) {
    return tally.games() == 0 ? "Not met yet"
                              : fmt::format("Won {}, lost {}", tally.wins, tally.losses);
}

std::string portraitOf(const Player& player, Seat seat, Mood mood) {
    if (player.computer) return fmt::format("rival_{}_{}", nameOf(*player.computer), nameOf(mood));
    return seat == Seat::One ? "player_one" : "player_two";
}

std::string shownName(const RowSession& game, Seat seat) {
    const Player& player = game.players[seat];
    if (!player.computer) return player.name.empty() && loneHuman(game) ? "You" : game.nameAt(seat);
    const std::string& name = rivalAt(*player.computer).name;
    return game.players[other(seat)].computer == player.computer
               ? fmt::format("{} {}", name, nameOf(seat))
               : name;
}

std::string withVerb(const RowSession& game, Seat seat, std::string_view verb) {
    return loneHuman(game) == seat ? fmt::format("You {}", verb)
                                   : fmt::format("{} {}s", shownName(game, seat), verb);
}

RowOwners ownersFor(const RowSession& game, Seat mover) {
    const auto owner = [&](Seat seat) -> std::string {
        const auto human = loneHuman(game);
        if (!human) return shownName(game, seat) + "'s";
        const auto opponent = game.players[seat].computer;
        return opponent ? rivalAt(*opponent).possessive : "your";
    };
    return {owner(mover), owner(other(mover))};
}

} // namespace gemline::ui
