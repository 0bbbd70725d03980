#include "ui/grid/panel/PanelCards.hpp"

#include "ui/draw/Theme.hpp"
#include "ui/widgets/Panels.hpp"
#include "words/Translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gemline::ui {

Box panelCard(Box content) {
    return card(std::move(content).down(Place::Centre)).padded(theme::gap, theme::tight).fitting();
}

Box titleCard(std::string title, Colour accent, Box detail) {
    return panelCard(
        column(0, label(std::move(title), theme::figure.in(accent).centred()), std::move(detail)));
}

Box numberCard(std::string number, Box below) {
    const TextStyle style = theme::title.sized(30).in(theme::gold).centred();
    return panelCard(column(0, label(std::move(number), style), std::move(below))).named("score");
}

Box cardOf(const Gauge& gauge) {
    const TextStyle value = theme::title.sized(30)
                                .in(gauge.colour == theme::bad ? theme::bad : theme::white)
                                .right()
                                .zoomed(1 + 0.25F * gauge.throb);
    Box line =
        row(theme::tight, text(gauge.label, theme::strong).grown(), label(gauge.value, value));
    return panelCard(column(2, std::move(line),
                            progressBar(gauge.fraction, gauge.colour).onlyIf(gauge.fraction >= 0))
                         .padded(0, 2))
        .named("gauge");
}

Gauge gaugeOfMove(std::size_t move, std::size_t moves) {
    // TRANSLATORS: A noun, beside a figure such as "12/30".
    return {trc("gauge", "Move"), fmt::format("{}/{}", move, moves),
            real(move) / real(std::max<std::size_t>(moves, 1)), theme::focus};
}

} // namespace gemline::ui
