#include "ui/players/DuelWords.hpp"

#include "ui/players/Characters.hpp"
#include "ui/players/MatchWords.hpp"

#include <cstdlib>

namespace gemline::ui {

std::string leadOf(const PerSeat<std::int64_t>& scores, const PerSeat<Owner>& owners) {
    const std::int64_t lead = scores[Seat::One] - scores[Seat::Two];
    if (lead == 0) return tr("All square");
    return tr({msg("You lead by {points}"), msg("{name} leads by {points}")},
              owners[lead > 0 ? Seat::One : Seat::Two], {{"points", std::abs(lead)}});
}

std::string headlineOf(const Duel& game) {
    const auto winner = game.winner();
    if (!winner) return tr("A tie");
    return tr({msg("You win!"),
               game.players[*winner].computer ? msg("{name} wins") : msg("{name} wins!")},
              ownerAt(game, *winner));
}

std::string tallyOf(const Duel& game) {
    if (game.match.format != MatchFormat::Single) return tallyOfMatch(game);
    const Series series = game.series();
    const Arguments wins{{"one", series.wins[Seat::One]}, {"two", series.wins[Seat::Two]}};
    if (series.ties == 0) return tr("Series {one} – {two}", wins);
    return trn("Series {one} – {two}, {count} tie", "Series {one} – {two}, {count} ties",
               series.ties, wins);
}

} // namespace gemline::ui
