#include "ui/widgets/Inputs.hpp"

#include "words/Numbers.hpp"

#include <cmath>

namespace gemline::ui {
namespace {

constexpr Range<int> percents{0, 100};
constexpr int dragStep = 5;
constexpr int keyStep = 10;

void drawKnob(Surface& surface, Point centre) {
    drawDot(surface, centre + Point{0, 1}, 26, theme::black.faded(0.45F));
    drawDot(surface, centre, 22, theme::white);
}

/// The tick says "on" without colour or words.
void drawSwitch(Surface& surface, Rect rect, bool isOn) {
    surface.fill(rect, rect.height / 2, isOn ? theme::primary : Paint{theme::black.faded(0.6F)});
    surface.outline(rect, rect.height / 2, 1.5F,
                    isOn ? theme::pure.faded(0.5F) : surface.palette.edge);
    const Rect ends = rect.inset(rect.height / 2, 0);
    drawKnob(surface, ends.at(isOn ? 1 : 0, 0.5F));
    if (isOn) drawIcon(surface, "glyph_tick", ends.at(0, 0.5F), 14, theme::night);
}

/// A button says what it does by itself.
void nameInputsIn(Box& box, const std::string& name) { // NOLINT(misc-no-recursion): it is a tree
    if (box.control.step || box.control.edit) box.control.description = name;
    for (Box& child : box.children) nameInputsIn(child, name);
}

} // namespace

Box choice(const std::string& id, std::vector<Option> options) {
    Boxes buttons;
    for (Option& option : options) {
        buttons.push_back(
            button({id + '.' + option.key, std::move(option.text), "", std::move(option.choose)},
                   option.isChosen ? Look::Chosen : Look::Button)
                .padded(theme::gap, theme::tight)
                .fitting(TextFit::Nothing)
                .chosen(option.isChosen));
    }
    return evenly(theme::tight, std::move(buttons));
}

Box toggle(std::string id, std::string words, bool isOn, std::function<void(bool)> set,
           bool enabled) {
    Box lever = drawing([isOn](Surface& surface, Rect rect) {
                    drawSwitch(surface, rect, isOn);
                }).sized({52, 30});
    Box line = tile(
        std::move(id), [isOn, set = std::move(set)] { set(!isOn); },
        row(theme::gap, text(std::move(words)).grown(), std::move(lever)));
    line.control.enabled = enabled;
    return std::move(line).repeating().chosen(isOn);
}

Box stepper(std::string id, std::string words, std::function<void(int)> step, bool enabled) {
    const auto arrow = [](std::string_view name) { return glyph(name, theme::muted, 16); };
    Box box = row(theme::tight, arrow("previous"),
                  text(std::move(words), theme::strong.centred()).grown(), arrow("next"));
    box.control = {
        .look = Look::Stepper, .id = std::move(id), .enabled = enabled, .step = std::move(step)};
    return std::move(box)
        .padded(theme::gap, theme::tight)
        .atLeast(2 * theme::controlSize, theme::controlSize);
}

Box slider(std::string id, int percent, std::function<void(int)> set, bool enabled) {
    const auto change = [percent, set = std::move(set)](int wanted) {
        if (percents.clamp(wanted) != percent) set(percents.clamp(wanted));
    };
    Box track{{.look = Look::Slider,
               .id = std::move(id),
               .enabled = enabled,
               .step = [change, percent](int by) { change(percent + by * keyStep); },
               .slide =
                   [change](float share) {
                       change(dragStep *
                              static_cast<int>(std::lround(share * percents.most / dragStep)));
                   },
               .value = std::to_string(percent)}};
    const auto paint = [share = real(percent) / percents.most](Surface& surface, Rect rect) {
        drawBar(surface, sliderTrack(rect), share, theme::gold);
        drawKnob(surface, sliderTrack(rect).at(share, 0.5F));
    };
    // The widest figure keeps its room, or the track would change its length under the finger.
    Box figure = stack(Box{{.look = Look::Label,
                            .text = percentage(percents.most),
                            .style = theme::small,
                            .opacity = 0}},
                       label(percentage(percent), theme::small.right()));
    return row(0,
               std::move(track)
                   .painted(paint)
                   .wide(2 * theme::controlSize, 3 * theme::controlSize)
                   .atLeast(0, theme::controlSize)
                   .grown(),
               std::move(figure));
}

Box field(std::string id, std::string words, std::string placeholder,
          std::function<Complaint(const std::string&)> edit) {
    return Box{{.look = Look::Field,
                .id = std::move(id),
                .text = std::move(words),
                .edit = std::move(edit),
                .placeholder = std::move(placeholder)}}
        .wide(3 * theme::controlSize, 4 * theme::controlSize)
        .atLeast(0, theme::controlSize)
        .grown();
}

Box labelled(std::string name, Box input) {
    nameInputsIn(input, name);
    return wrap(theme::tight, text(std::move(name)).atLeast(2.5F * theme::controlSize, 0),
                std::move(input).grown());
}

} // namespace gemline::ui
