#include "ui/players/Reaction.hpp"

namespace gemline::ui {

Reaction reactionOf(const Duel& game, Seat seat, Fortune fortune) {
    const auto opponent = game.players[seat].computer;
    if (!opponent) return {};
    const Rival& rival = rivalAt(*opponent);
    if (game.isOver()) {
        if (!game.winner()) return {};
        return game.winner() == seat ? Reaction{Mood::Pleased, rival.say(rival.winning)}
                                     : Reaction{Mood::Upset, rival.say(rival.losing)};
    }
    const Scoreboard state = game.scoreboard();
    const auto oneOf = [&](const std::vector<std::string>& lines) {
        return rival.say(lines.at((game.seed % lines.size() + state.played) % lines.size()));
    };
    if (state.played == 0) return {Mood::Calm, oneOf(rival.greeting)};
    switch (fortune) {
    case Fortune::Gain: return {Mood::Pleased, oneOf(rival.pleased)};
    case Fortune::Setback: return {Mood::Upset};
    case Fortune::Attack: return {Mood::Upset, oneOf(rival.upset)};
    case Fortune::Ordinary: break;
    }
    return {state.mover == seat ? Mood::Thinking : Mood::Calm};
}

} // namespace gemline::ui
