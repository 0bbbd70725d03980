#include "ui/versus/VersusLessonScreen.hpp"

#include "ui/players/StartDuel.hpp"
#include "ui/versus/VersusLesson.hpp"

#include <utility>

namespace gemline::ui {

VersusLessonScreen::VersusLessonScreen(Shell& shell, VersusSetup next)
    : Screen(shell), next_(std::move(next)),
      game_(newSession(VersusSetup{{{Player{}, Player{"", Opponent::Easy}}}, versusLessonSeed})),
      view_(shell, controls(), game_.position()) {
    if (shell.usesKeyboard()) view_.board().showCursor(versusLesson.front().move.from);
}

Box VersusLessonScreen::layout() {
    const bool isDone = step() == versusLesson.size();
    Box onward = isDone
                     ? primary({"play", tr("Play"), "", [this] { finish(); }, KeyPress{Key::Enter}})
                     : button({"skip", tr("Skip"), "", [this] { finish(); }}, Look::Quiet);
    VersusParts parts{.plates = {},
                      .round = roundCard(view_.seen(), tr("Lesson")),
                      .message = message(),
                      .buttons = rowIf(shape() == Shape::Upright, theme::tight, backButton(back()),
                                       std::move(onward).grown())};
    for (const Seat seat : bothSeats)
        parts.plates[seat] = versusPlate(shell(), game_, view_, seat, Mood::Calm);
    return stack(
        view_.board().deselectKey(),
        versusLayout(shell().area(), game_.position().grid.board.size(), std::move(parts)));
}

Box VersusLessonScreen::message() const {
    const auto lesson = [](std::string title, std::string words) {
        return parchment(column(2, text(std::move(title), theme::strong.in(theme::night).centred()),
                                text(std::move(words), theme::body.in(theme::night).centred())))
            .live();
    };
    if (step() == versusLesson.size()) {
        return lesson(tr("That was one turn"),
                      trn("Whoever has more points after {count} round wins.",
                          "Whoever has more points after {count} rounds wins.",
                          game_.position().rules.rounds));
    }
    const VersusLessonStep& now = versusLesson.at(step());
    return lesson(tr(now.title),
                  hasStrayed_ ? tr("That works too. For now, follow the hand.") : tr(now.text));
}

std::size_t VersusLessonScreen::step() const {
    return static_cast<std::size_t>(view_.seen().grid.progress.moves);
}

std::optional<Swap> VersusLessonScreen::awaited() const {
    if (step() != game_.history.played() || step() == versusLesson.size()) return std::nullopt;
    return versusLesson.at(step()).move;
}

void VersusLessonScreen::react(const Input& input) {
    const auto taught = awaited();
    const auto swap = taught ? view_.board().swapFor(input, game_.position().grid) : std::nullopt;
    if (!swap) return;
    view_.board().deselect();
    hasStrayed_ = swap != taught && swap->reversed() != taught;
    if (hasStrayed_) return shell().sound({Sound::Refuse});
    const VersusTurn turn = game_.play(*taught);
    view_.show(turn, game_.position());
}

void VersusLessonScreen::finish() {
    shell().noteTaught(versusLessonName);
    startDuel(shell(), next_);
}

void VersusLessonScreen::drawBehind(Surface& surface) const {
    view_.board().drawBehind(surface, *world());
    drawTurnGlow(surface, view_, shape());
}

void VersusLessonScreen::drawInFront(Surface& surface) const {
    view_.board().drawInFront(surface);
    if (const auto move = awaited())
        drawGuidingHand(surface, view_.board().geometry(), *move, shell().ambience());
}

AccessibleItems VersusLessonScreen::describeDrawing() const {
    return view_.board().describe(game_.position().grid.board, awaited());
}

} // namespace gemline::ui
