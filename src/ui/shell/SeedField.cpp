#include "ui/shell/SeedField.hpp"

#include "core/util/Text.hpp"

namespace gemline::ui {
namespace {

/// With or without a word before it, as the game itself shows one: "Seed 123456".
std::optional<Seed> seedIn(std::string_view text) {
    text = trimmed(text);
    for (const std::string& word : {lowerCase(tr("Seed")), std::string("seed")}) {
        if (lowerCase(text).starts_with(word)) text.remove_prefix(word.size());
    }
    return parseInteger<Seed>(trimmed(text, " :"));
}

} // namespace

Box seedField(Shell& shell, std::optional<Seed>& seed) {
    const auto edit = [&seed](const std::string& text) -> Complaint {
        const auto typed = seedIn(text);
        if (!typed && !text.empty()) return tr("A seed is a whole number, such as 123456.");
        seed = typed;
        return std::nullopt;
    };
    const auto paste = [edit, &shell] {
        shell.paste([edit, &shell](const std::string& text) {
            if (const Complaint complaint =
                    text.empty() ? tr("There is no text to paste.") : edit(text))
                shell.notify(*complaint);
        });
    };
    // TRANSLATORS: The number that a game's gems are dealt from. The same seed gives the same game.
    return labelled(tr("Seed"), row(theme::tight,
                                    field("seed", seed ? std::to_string(*seed) : "",
                                          trc("seed", "Random"), edit),
                                    button({"paste", tr("Paste"), "paste", paste})));
}

} // namespace gemline::ui
