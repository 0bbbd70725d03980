#include "ui/controls/Form.hpp"

#include "ui/draw/TextLayout.hpp"
#include "ui/draw/Theme.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace gemline::ui {
namespace {

constexpr float labelWidth = 142;
constexpr float lineGap = 10;

} // namespace

Form::Form(Rect screen, Point size, std::string heading, std::function<void()> back, Look card)
    : body_(screen.inset(theme::margin, 12).atMost(size.x, size.y)),
      footer_(body_.cutBottom(theme::controlHeight + 4, 10)),
      header_(body_.cutTop(40, 6).inset(4, 0)) {
    add({Look::Heading, header_, std::move(heading)});
    add({card, body_});
    add(withGlyph("back", {Look::Button, footer_.cutLeft(110, theme::gap), "Back", std::move(back),
                           KeyPress{Key::Escape}}));
    if (card != Look::Hidden) body_ = body_.inset(18);
}

Controls Form::done() {
    const auto leads = [](const Control& any) { return any.takesFocus() && any.wantsFocus; };
    auto inputs = controls_ | std::views::filter(&Control::takesFocus) | std::views::drop(1);
    if (std::ranges::none_of(controls_, leads) && !inputs.empty()) inputs.front().wantsFocus = true;
    return std::move(controls_);
}

Rect Form::line(std::string label) {
    Rect rect = body_.cutTop(theme::controlHeight, lineGap);
    indent_ = label.empty() ? 0 : labelWidth;
    if (!label.empty()) add({Look::Label, rect.cutLeft(labelWidth), std::move(label)});
    return rect;
}

void Form::note(std::string text, int lines, Look look) {
    Rect rect = body_.cutTop(real(lines) * lineHeight(theme::small), lineGap);
    rect.cutLeft(indent_);
    rect.y -= 2;
    add({look, rect.inset(2, 0), std::move(text)});
}

void Form::choice(Rect rect, const std::vector<std::string>& names, int chosen,
                  const std::function<void(int)>& choose, bool enabled) {
    int index = 0;
    for (const std::string& name : names) {
        add({.look = index == chosen ? Look::Chosen : Look::Button,
             .rect = rect.column(index, static_cast<int>(names.size()), theme::gap),
             .text = name,
             .press = [choose, index] { choose(index); },
             .enabled = enabled});
        ++index;
    }
}

void Form::toggle(Rect rect, bool on, const std::function<void(bool)>& set, bool enabled) {
    choice(rect, {"On", "Off"}, on ? 0 : 1, [set](int index) { set(index == 0); }, enabled);
}

Control& Form::stepper(Rect rect, int& value, Range<int> range, std::string_view noun) {
    return add({.look = Look::Stepper,
                .rect = rect,
                .text = counted(value, noun),
                .step = [&value, range](int by) { value = range.clamp(value + by); }});
}

void Form::pageTurner(Rect rect, int by, bool enabled, std::function<void(int)> turn) {
    add({.rect = rect,
         .press = [by, turn = std::move(turn)] { turn(by); },
         .shortcut = KeyPress{by < 0 ? Key::PageUp : Key::PageDown},
         .enabled = enabled,
         .glyph = by < 0 ? "previous" : "next",
         .repeats = true});
}

void Form::seedField(Rect rect, std::optional<Seed>& seed, std::function<std::string()> clipboard,
                     std::function<void(std::string)> complain) {
    const auto edit = [&seed](const std::string& text) -> Complaint {
        // As the game itself shows one: "Seed 123456".
        const std::string lower = lowerCase(trimmed(text));
        const auto typed = parseInteger<Seed>(
            trimmed(std::string_view(lower).substr(lower.starts_with("seed") ? 4 : 0), " :"));
        if (!typed && !text.empty()) return "A seed is a whole number, such as 123456.";
        seed = typed;
        return std::nullopt;
    };
    const auto paste = [edit, clipboard = std::move(clipboard), complain = std::move(complain)] {
        const std::string text = clipboard();
        if (const Complaint complaint = text.empty() ? "There is no text to paste." : edit(text))
            complain(*complaint);
    };
    const Rect button = rect.cutRight(96, theme::gap);
    add({.look = Look::Field,
         .rect = rect,
         .text = seed ? std::to_string(*seed) : "",
         .edit = edit,
         .placeholder = "Random"});
    add(withGlyph("paste", {Look::Button, button, "Paste", paste}));
}

Control& Form::action(Look look, std::string text, std::function<void()> press) {
    return add({look, footer_.cutRight(170, theme::gap), std::move(text), std::move(press)});
}

} // namespace gemline::ui
