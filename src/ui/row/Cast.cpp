#include "ui/row/Cast.hpp"

#include "core/save/format/ContentList.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

void visitRival(Fields& fields, Rival& rival) {
    fields.name("level", rival.level);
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

const Rival& rivalAt(Opponent level) {
    static const auto all = readContentList("rivals.json", "gemline-rivals", "rivals", visitRival);
    return rowFor(all, level, &Rival::level);
}

std::optional<Opponent> nextRival(Opponent level) {
    for (const Opponent other : allOf<Opponent>()) {
        if (other > level) return other;
    }
    return std::nullopt;
}

std::string recordAgainst(const Records& records, Opponent level) {
    const auto count = [&](Result result) {
        return std::ranges::count_if(records.duels, [&](const DuelRecord& duel) {
            return duel.opponent == level && duel.result == result;
        });
    };
    if (std::ranges::count(records.duels, level, &DuelRecord::opponent) == 0) return "Not met yet";
    return fmt::format("Won {}, lost {}", count(Result::Win), count(Result::Loss));
}

std::string portraitOf(const Player& player, Seat seat, Mood mood) {
    if (player.computer) return fmt::format("rival_{}_{}", nameOf(*player.computer), nameOf(mood));
    return seat == Seat::One ? "player_one" : "player_two";
}

std::optional<Seat> loneHuman(const RowSession& game) {
    for (const Seat seat : bothSeats) {
        if (!game.players[seat].computer && game.players[other(seat)].computer) return seat;
    }
    return std::nullopt;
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
        const auto level = game.players[seat].computer;
        return level ? rivalAt(*level).possessive : "your";
    };
    return {owner(mover), owner(other(mover))};
}

} // namespace gemline::ui
