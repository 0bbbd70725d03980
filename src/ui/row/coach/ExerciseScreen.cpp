#include "ui/row/coach/ExerciseScreen.hpp"

#include "ui/row/Characters.hpp"

namespace gemline::ui {

ExerciseScreen::ExerciseScreen(Shell& shell, Opponent rival, const RowPosition& position)
    : Screen(shell), rival_(rival), table_(shell, position) {
    pose(position);
}

bool ExerciseScreen::advance(Tick tick) {
    table_.hold(isOpen_ ? table_.aimedAt(layout()) : std::nullopt);
    return table_.advance(tick, layout());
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
    table_.show(*move, table_.position().after(*move), layout());
    table_.hideHand();
}

Controls ExerciseScreen::controlsWith(Control leave, Control next) const {
    Rect bar = layout().buttons.atMost(252, 46);
    leave.rect = bar.cutLeft(96, theme::gap);
    next.rect = bar;
    if (isOpen_) return {{.look = Look::Area, .rect = layout().middle}, leave};
    return {focusedFirst(std::move(next)), leave};
}

void ExerciseScreen::drawBehind(Surface& surface) const {
    const RowLayout places = layout();
    const std::string& name = rivalAt(rival_).name;
    const Mood mood = table_.position().leadOf(Seat::One) > leadBefore_ ? Mood::Upset : Mood::Calm;
    drawHeading(surface, places, heading().title, heading().text);
    drawPlayerPlate(surface, places, Seat::One,
                    {"You", portraitOf({}, Seat::One), table_.score(Seat::One), true});
    drawPlayerPlate(surface, places, Seat::Two,
                    {name, portraitOf({"", rival_}, Seat::Two, mood), table_.score(Seat::Two)});
    table_.drawRows(surface, places);
    drawMiddle(surface, places, message());
    drawLead(surface, places.lead, {{table_.score(Seat::One), table_.score(Seat::Two)}},
             {{"You lead", name + " leads"}});
}

void ExerciseScreen::drawInFront(Surface& surface) const {
    drawMarks(surface);
    table_.drawForecast(surface, layout());
    table_.drawAbove(surface, layout());
}

void ExerciseScreen::react(const Input& input) {
    if (const auto move = table_.handle(input, layout()); move && isOpen_) answer(*move);
}

} // namespace gemline::ui
