#include "ui/row/coach/ExerciseScreen.hpp"

#include "ui/players/Characters.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/table/AimWords.hpp"
#include "ui/row/table/TableSpeech.hpp"

namespace gemline::ui {

ExerciseScreen::ExerciseScreen(Shell& shell, Opponent rival)
    : Screen(shell), rival_(rival), table_(shell, RowPosition{}) {
    table_.hideHand();
}

bool ExerciseScreen::advance(Tick tick) {
    table_.hold(isOpen_ ? table_.aimedAt(places()) : std::nullopt);
    return table_.advance(tick, places());
}

void ExerciseScreen::pose(const RowPosition& position) {
    table_.jumpTo(position);
    table_.aim().rest();
    leadBefore_ = position.leadOf(Seat::One);
    isOpen_ = true;
    resetFocus();
}

void ExerciseScreen::close(std::optional<RowMove> move) {
    isOpen_ = false;
    resetFocus();
    if (!move) return;
    table_.show(*move, table_.position().after(*move), places());
    table_.hideHand();
}

Box ExerciseScreen::layoutWith(Action leave, Action next, Box whileOpen) const {
    const std::string name = rivalAt(rival_).shownName();
    const Mood mood = table_.position().leadOf(Seat::One) > leadBefore_ ? Mood::Upset : Mood::Calm;
    const PerSeat<std::int64_t> scores{{table_.score(Seat::One), table_.score(Seat::Two)}};
    const auto& held = table_.held();
    const bool isHeldByAFinger = held && shell().usesTouch();
    const bool hasGlyph = !leave.glyph.empty();
    Box buttons = row(
        theme::tight, hasGlyph ? glyphButton(std::move(leave)) : button(std::move(leave)),
        isOpen_ ? std::move(whileOpen)
                : primary(std::move(next)).atLeast(theme::controlSize, theme::controlSize).grown());
    return stack(
        Box{{.look = Look::Area, .id = "table"}}.described(howToAim(shell())).onlyIf(isOpen_),
        tableLayout(
            shell().area(),
            {.players = {{PlayerPlate{trc("player's name", "You"),
                                      portraitOf(shell().settings(), {}, Seat::One),
                                      scores[Seat::One], true},
                          PlayerPlate{name, portraitOf(rival_, mood), scores[Seat::Two]}}},
             .heading = tableHeading(shape(), heading().title, heading().text),
             .message = isHeldByAFinger
                            ? touchAdvice(table_, explainMoveInFull(table_.position(), held->move),
                                          theme::gold)
                            : message(),
             .buttons = std::move(buttons).fitting(),
             .lead = leadOf(scores, {{Owner{}, Owner::named(name)}}),
             .isWordy = true,
             .hasPins = held || !marks().empty()}));
}

void ExerciseScreen::drawBehind(Surface& surface) const {
    table_.drawRows(surface, places());
}

void ExerciseScreen::drawInFront(Surface& surface) const {
    table_.drawAbove(surface, places(), marks());
}

AccessibleItems ExerciseScreen::describeDrawing() const {
    return describeTable(table_, {{Owner{}, Owner::named(rivalAt(rival_).shownName())}}, marks(),
                         isOpen_);
}

void ExerciseScreen::react(const Input& input) {
    if (const auto move = table_.handle(input, places(), marks()); move && isOpen_) {
        answer(*move);
        // A finger does not move away, and what it held would hide the verdict.
        if (shell().usesTouch()) table_.aim().rest();
    }
}

} // namespace gemline::ui
