#include "ui/row/play/Commentary.hpp"

namespace gemline::ui {

Commentary::Commentary(const RowSession& game) {
    const std::size_t played = game.history.played();
    if (played == 0) {
        for (const Seat seat : bothSeats) seats_[seat] = reactionOf(game, seat, 0);
        return;
    }
    const RowPosition before = game.history.after(played - 1).position();
    const RowMove move = game.history.moves()[played - 1];
    const int gain = effectOf(before, move).gain();
    for (const Seat seat : bothSeats)
        seats_[seat] = reactionOf(game, seat, seat == before.mover ? gain : -gain);
    seats_[before.mover].lastMove =
        accountOf(effectOf(before, move), ownersFor(game, before.mover));
}

Commentary::Reaction Commentary::reactionOf(const RowSession& game, Seat seat, int lastGain) {
    constexpr int stirring = 150;
    const auto opponent = game.players[seat].computer;
    if (!opponent) return {};
    const Rival& rival = rivalAt(*opponent);
    if (game.isOver()) {
        if (!game.winner()) return {};
        return game.winner() == seat ? Reaction{Mood::Pleased, rival.say(rival.winning)}
                                     : Reaction{Mood::Upset, rival.say(rival.losing)};
    }
    const std::size_t played = game.history.played();
    const auto oneOf = [&](const std::vector<std::string>& lines) {
        return rival.say(lines.at((game.seed % lines.size() + played) % lines.size()));
    };
    if (played == 0) return {Mood::Calm, oneOf(rival.greeting)};
    if (lastGain >= stirring) return {Mood::Pleased, oneOf(rival.pleased)};
    if (lastGain <= -stirring)
        return {Mood::Upset,
                game.history.moves()[played - 1].row == seat ? oneOf(rival.upset) : ""};
    return {game.position().mover == seat ? Mood::Thinking : Mood::Calm};
}

} // namespace gemline::ui
