#pragma once

#include "ui/widgets/Buttons.hpp"

namespace gemline::ui {

/// Something that must be agreed to, on a card in the middle of the screen.
struct Question {
    std::string title;
    Box picture;
    std::string cost;
    std::string detail;
    Action accept;
    Action decline; ///< It has the focus.
};

inline Box questionCard(Question question) {
    Box words = column(theme::gap, std::move(question.picture).tall(64, 150),
                       text(std::move(question.cost), theme::large.centred()),
                       text(std::move(question.detail), theme::body.in(theme::muted).centred()));
    Box buttons = wrap(theme::gap, button(std::move(question.accept)).grown(),
                       primary(std::move(question.decline)).grown());
    Box sheet = card(
        column(theme::gap, label(std::move(question.title), theme::title.in(theme::gold).centred()),
               list("question", std::move(words)), std::move(buttons)),
        theme::margin);
    return stack(std::move(sheet).widthAtMost(480).down(Place::Centre)).padded(theme::gap);
}

} // namespace gemline::ui
