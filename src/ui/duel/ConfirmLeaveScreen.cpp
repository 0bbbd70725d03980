#include "ui/duel/ConfirmLeaveScreen.hpp"

#include "ui/players/Characters.hpp"
#include "ui/players/DuelWords.hpp"
#include "ui/players/PlayerWidgets.hpp"
#include "ui/widgets/Question.hpp"

namespace gemline::ui {

Box ConfirmLeaveScreen::layout() {
    const Duel& game = duelOf(question_.game);
    const Seat rival = other(ownSeatIn(game));
    const PerSeat<int> scores = game.scoreboard().scores;
    Box question = questionCard(
        {.title = tr("Give up that game?"),
         .picture = portraitBox(portraitOf(shell().settings(), game, rival, Mood::Thinking),
                                theme::gold.faded(0.3F)),
         .cost = game.match.format == MatchFormat::Single
                     ? tr("It counts as a loss for your rating")
                     : tr("It ends the match, and counts as a loss for your rating"),
         .detail = factsOf(
             {tr("Your game against {name} is not finished", {{"name", shownName(game, rival)}}),
              leadOf({{scores[Seat::One], scores[Seat::Two]}}, ownersOf(game))}),
         .accept = {"accept", tr("Give it up"), "flag", question_.leave},
         .decline = {"continue", tr("Keep playing"), "",
                     [this] { shell().play({toSession(question_.game)}); }}});
    return stack(std::move(question), shortcut({Key::Escape}, back()));
}

} // namespace gemline::ui
