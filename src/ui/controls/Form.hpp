#pragma once

#include "core/util/Entropy.hpp"
#include "core/util/Range.hpp"
#include "core/util/Text.hpp"
#include "ui/controls/Control.hpp"

#include <string>
#include <vector>

namespace gemline::ui {

/// Lays out a menu page: a heading, a card of labelled lines, and buttons below.
class Form {
public:
    /// The page is centred in `screen`, at this size. With Look::Hidden it has no card.
    Form(Rect screen, Point size, std::string heading, std::function<void()> back,
         Look card = Look::Card);

    /// What is left of the card.
    [[nodiscard]] Rect& body() { return body_; }
    /// What is left beside the heading, and beside the buttons below.
    [[nodiscard]] Rect& header() { return header_; }
    [[nodiscard]] Rect& footer() { return footer_; }
    /// Unless a control wants the focus, the first after Back gets it.
    [[nodiscard]] Controls done();
    Control& add(Control control) { return controls_.emplace_back(std::move(control)); }

    /// The next line, to the right of its label. With no label it has the card's whole width.
    Rect line(std::string label = "");

    /// Small print under the last line.
    void note(std::string text, int lines, Look look = Look::Note);

    /// One button for each name.
    void choice(Rect rect, const std::vector<std::string>& names, int chosen,
                const std::function<void(int)>& choose, bool enabled = true);

    template <NamedEnum Enum>
    void choice(Rect rect, Enum chosen, const std::function<void(Enum)>& choose) {
        std::vector<std::string> names;
        constexpr auto values = allOf<Enum>();
        names.reserve(values.size());
        for (const Enum value : values) names.push_back(capitalised(nameOf(value)));
        choice(rect, names, static_cast<int>(std::ranges::find(values, chosen) - values.begin()),
               [choose, values](int index) { choose(values.at(static_cast<std::size_t>(index))); });
    }

    void toggle(Rect rect, bool on, const std::function<void(bool)>& set, bool enabled = true);
    Control& stepper(Rect rect, int& value, Range<int> range, std::string_view noun);
    /// An arrow that turns back, if `by` is -1, or on, if it is 1. So does its page key.
    void pageTurner(Rect rect, int by, bool enabled, std::function<void(int)> turn);
    /// With a button that pastes what `clipboard` gives, and tells `complain` if that is no seed.
    void seedField(Rect rect, std::optional<Seed>& seed, std::function<std::string()> clipboard,
                   std::function<void(std::string)> complain);

    /// A button in the bottom right corner, or left of the last one there.
    Control& action(Look look, std::string text, std::function<void()> press);

private:
    Controls controls_;
    Rect body_;
    Rect footer_;
    Rect header_;
    float indent_ = 0;
};

} // namespace gemline::ui
