#include "ui/players/Characters.hpp"

#include "core/save/format/ContentList.hpp"
#include "core/standing/StarRewards.hpp"

#include <fmt/format.h>

namespace gemline::ui {
namespace {

void visitRival(Fields& fields, Rival& rival) {
    fields.name("level", rival.opponent);
    fields.text("name", rival.name);
    fields.text("nature", rival.nature);
    fields.texts("greeting", rival.greeting);
    fields.texts("pleased", rival.pleased);
    fields.texts("upset", rival.upset);
    fields.text("winning", rival.winning);
    fields.text("losing", rival.losing);
}

/// Whose portrait in the settings this seat shows. A guest sits second, but chose theirs as first.
Seat seatOfFace(const Settings& settings, bool isPlayerAGuest, Seat seat) {
    return isPlayerAGuest && !settings.portraits[Seat::One].empty() ? other(seat) : seat;
}

std::string faceAt(const Settings& settings, Seat seat) {
    const std::string& chosen = settings.portraits[seat];
    const bool isKnown = std::ranges::count(portraitNames, chosen) > 0 ||
                         starRewardNamed(StarReward::Kind::Portrait, chosen) != nullptr;
    return isKnown ? chosen : std::string(portraitNames.at(static_cast<std::size_t>(seat)));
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
    if (tally.games() == 0) return tr("Not met yet");
    return tr("You won {wins}, lost {losses}", {{"wins", tally.wins}, {"losses", tally.losses}});
}

std::string portraitOf(Opponent rival, Mood mood) {
    return fmt::format("rival_{}_{}", nameOf(rival), nameOf(mood));
}

std::string portraitOf(const Settings& settings, const Player& player, Seat seat, Mood mood) {
    if (player.computer) return portraitOf(*player.computer, mood);
    return "player_" + faceAt(settings, seat);
}

void choosePortrait(Settings& settings, Seat seat, std::string_view name) {
    PerSeat<std::string> chosen{{faceAt(settings, Seat::One), faceAt(settings, Seat::Two)}};
    if (chosen[other(seat)] == name) chosen[other(seat)] = chosen[seat];
    chosen[seat] = name;
    settings.portraits = chosen;
}

std::string portraitOf(const Settings& settings, const Duel& game, Seat seat, Mood mood) {
    const bool isGuest = game.players[Seat::One].isRemote;
    return portraitOf(settings, game.players[seat], seatOfFace(settings, isGuest, seat), mood);
}

std::string opponentsPortrait(const Settings& settings, const DuelRecord& duel) {
    const bool wasGuest = duel.transcript && duel.transcript->players[Seat::One].isRemote;
    return portraitOf(settings, Player{"", duel.opponent},
                      seatOfFace(settings, wasGuest, wasGuest ? Seat::One : Seat::Two));
}

std::string shownName(const Duel& game, Seat seat) {
    const Player& player = game.players[seat];
    if (player.computer) {
        const std::string name = rivalAt(*player.computer).shownName();
        return game.players[other(seat)].computer == player.computer
                   ? fmt::format("{} {}", name, nameOf(seat))
                   : name;
    }
    if (!player.name.empty()) return game.nameAt(seat);
    if (player.isRemote) return trc("name of an opponent who gave none", "Friend");
    return loneHuman(game) ? trc("player's name", "You")
                           : tr("Player {number}", {{"number", nameOf(seat)}});
}

Owner ownerAt(const Duel& game, Seat seat) {
    return loneHuman(game) == seat ? Owner{} : Owner::named(shownName(game, seat));
}

RowOwners ownersFor(const Duel& game, Seat mover) {
    return {ownerAt(game, mover), ownerAt(game, other(mover))};
}

} // namespace gemline::ui
