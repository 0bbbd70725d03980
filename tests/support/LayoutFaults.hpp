#pragma once

#include "ui/controls/ControlPainter.hpp"
#include "ui/draw/LineBreaks.hpp"
#include "ui/layout/Shape.hpp"

#include "support/PseudoLanguage.hpp"
#include "support/Tester.hpp"

#include <fmt/format.h>

#include <set>

namespace gemline::test {

/// All that is wrong with the words and the controls of the screen on show, scrolled out of sight
/// or not.
class LayoutFaults {
public:
    explicit LayoutFaults(Tester& tester)
        : scale_(tester.look().scale()), controls_(tester.app().controls()) {
        const ui::Rect window = tester.app().area();
        checkTexts(tester.look().texts(), window);
        checkControls(window);
        for (const Control& control : controls_) {
            if (control.look == ui::Look::List) checkList(control);
        }
    }

    [[nodiscard]] const std::set<std::string>& all() const { return faults_; }

private:
    static bool holds(ui::Rect outer, ui::Rect inner) {
        return outer.inset(-1).contains(inner.at(0, 0)) && outer.inset(-1).contains(inner.at(1, 1));
    }

    /// A line's box is a little taller than its ink.
    static ui::Rect inkOf(const Recorder::Text& text) {
        return text.rect.inset(0.2F, text.rect.height / 10);
    }

    void note(bool isFault, std::string_view subject, std::string_view fault) {
        if (isFault) faults_.insert(fmt::format("\"{}\" {}", subject, fault));
    }

    void checkTexts(std::vector<Recorder::Text> texts, ui::Rect bounds) {
        std::erase_if(texts, [](const Recorder::Text& any) {
            return trimmed(any.text).empty() || any.opacity == 0;
        });
        for (auto one = texts.begin(); one != texts.end(); ++one) {
            note(!holds(bounds, one->rect), one->text, "is clipped");
            note(one->text.ends_with("…"), one->text, "is cut short");
            note(one->style.size * scale_ < ui::theme::smallestText, one->text, "is too small");
            note(!Recorder::hasEveryGlyph(*one), one->text, "lacks a glyph");
            note(&currentLanguage() == &pseudoLanguage() && isPlainEnglish(*one), one->text,
                 "bypasses the catalogue");
            for (auto other = texts.begin(); other != one; ++other) {
                if (inkOf(*one).overlaps(inkOf(*other)))
                    note(true, one->text, "overlaps " + other->text);
            }
        }
    }

    /// Paths, the causes of file errors, keys' letters and languages' names are not translated.
    [[nodiscard]] bool isPlainEnglish(const Recorder::Text& text) const {
        const auto isExempt = [&](const Control& any) {
            return (any.id == "folder" || any.id == "cause" || any.id == "name" ||
                    any.look == ui::Look::Field ||
                    (any.id.starts_with("language.") && any.id != "language.system")) &&
                   any.rect.overlaps(text.rect) && text.text != any.placeholder;
        };
        std::string words = text.text;
        for (const std::string_view exempt : {".json", "+O", "+Y"}) {
            if (const auto at = words.find(exempt); at != std::string::npos)
                words.erase(at, exempt.size());
        }
        return words.find_first_of(PseudoCatalogue::vowels) != std::string::npos &&
               std::ranges::none_of(controls_, isExempt);
    }

    /// All that it holds is drawn again, as if it were as long as need be.
    void checkList(const Control& list) {
        constexpr float endless = 100'000;
        ui::Controls contents;
        ui::Rect bounds = list.rect;
        for (Control control : controls_) {
            if (!control.viewport || control.viewport->list != list.id) continue;
            control.viewport.reset();
            contents.push_back(std::move(control));
        }
        Recorder recorder;
        recorder.begin(scale_, {});
        ui::drawControls(recorder, contents);
        checkTexts(recorder.texts(),
                   list.id == "map" ? bounds.inset(-endless) : bounds.inset(0, -endless));
    }

    void checkControls(ui::Rect window) {
        std::set<std::string> ids;
        for (const Control& control : controls_) {
            const std::string name = nameOf(control);
            note(control.overflows, name, "has too little room");
            note(!control.viewport && control.look != ui::Look::None &&
                     !holds(window, control.rect),
                 name, "leaves the window");
            note(!control.id.empty() && !ids.insert(control.id).second, name, "shares its id");
            if (control.look == ui::Look::Text) checkWords(control);
            if (control.look >= ui::Look::Button && control.look != ui::Look::Area)
                checkButton(control);
        }
    }

    /// A box with no id or words goes by the next that has.
    [[nodiscard]] std::string nameOf(const Control& control) const {
        const auto named =
            std::find_if(controls_.begin() + (&control - controls_.data()), controls_.end(),
                         [](const Control& any) { return !any.id.empty() || !any.text.empty(); });
        return named == controls_.end()
                   ? "a box"
                   : fmt::format("{}{}{}", &*named == &control ? "" : "the box before ", named->id,
                                 named->text);
    }

    void checkWords(const Control& text) {
        if (text.id == "folder") return;
        for (const std::string_view piece : ui::unbreakablePieces(text.text)) {
            const auto holdsIt = [word = trimmed(piece)](const std::string& line) {
                return line.find(word) != std::string::npos;
            };
            note(std::ranges::none_of(text.lines, holdsIt), piece, "is broken");
        }
    }

    void checkButton(const Control& button) {
        note(button.id.empty(), nameOf(button), "has no id");
        note(std::min(button.rect.width, button.rect.height) * scale_ <
                 ui::theme::controlSize - 0.1F,
             button.id, "is too small for a finger");
        for (const Control& other : std::span(controls_.data(), &button)) {
            const bool areTogether = button.viewport.has_value() == other.viewport.has_value();
            if (other.look >= ui::Look::Button && other.look != ui::Look::Area && areTogether &&
                button.rect.inset(0.5F).overlaps(other.rect))
                note(true, button.id, "overlaps " + other.id);
        }
    }

    float scale_;
    ui::Controls controls_;
    std::set<std::string> faults_;
};

} // namespace gemline::test
