#include "ui/menus/LanguageScreen.hpp"

namespace gemline::ui {

Box LanguageScreen::layout() {
    Boxes buttons;
    for (const Language& language : languages()) {
        const std::string code(language.code);
        const bool isChosen = &language == &currentLanguage();
        buttons.push_back(button({"language." + code, language.ownName(), "",
                                  [this, code] { shell().chooseLanguage(code); }},
                                 isChosen ? Look::Chosen : Look::Button)
                              .chosen(isChosen)
                              .focused(isChosen));
    }
    const auto follow = [this](bool isOn) {
        shell().chooseLanguage(isOn ? "" : std::string(currentLanguage().code));
    };
    return page(
        {.title = tr("Language"),
         .body = column(
             theme::gap, grid(theme::tight, 150, std::move(buttons), 3),
             toggle("language.system", tr("Follow the system's language"),
                    shell().settings().language.empty(), follow),
             text(tr("All but English are model-translated: an AI wrote them, and they may have "
                     "mistakes. Corrections are welcome. The manual says how to send one."),
                  theme::small)),
         .width = 480});
}

} // namespace gemline::ui
