#include "ui/workshop/RatingBoxes.hpp"

#include "ui/widgets/Panels.hpp"
#include "ui/workshop/WorkshopWords.hpp"
#include "words/Translate.hpp"

#include <utility>

namespace gemline::ui {
namespace {

float opacityOf(const LiveRating& rating) {
    return rating.isOutOfDate() ? 0.55F : 1;
}

Box botBar(std::string name, std::optional<int> percent, Colour colour) {
    const std::string figure = percent ? percentage(*percent) : "–";
    std::string spoken = spokenList({name, figure});
    return column(1,
                  row(theme::tight, text(std::move(name), theme::small).grown(),
                      label(figure, theme::small.in(theme::white))),
                  progressBar(real(percent.value_or(0)) / 100, colour))
        .described(std::move(spoken));
}

} // namespace

Colour colourOf(Difficulty difficulty) {
    constexpr auto colours =
        std::to_array<Entry<Difficulty, Colour>>({{Difficulty::Easy, theme::good},
                                                  {Difficulty::Medium, theme::gold},
                                                  {Difficulty::Hard, theme::fire},
                                                  {Difficulty::Fiendish, theme::bad}});
    return lookUp(colours, difficulty);
}

Box verdictBox(const LiveRating& rating, TextStyle style) {
    if (const auto& found = rating.assessment())
        return text(labelOf(found->difficulty()), style.in(colourOf(found->difficulty())))
            .faded(opacityOf(rating))
            .named("verdict")
            .live(!rating.isOutOfDate());
    // TRANSLATORS: The bots are still at work on the level. One short word.
    return text(rating.faults().empty() ? trc("verdict", "Testing") : tr("Not ready"),
                style.in(theme::muted));
}

Box botBars(const LiveRating& rating) {
    const auto& found = rating.assessment();
    const auto percentOf = [&](BotResults Assessment::* bot) {
        return found ? ((*found).*bot).percentWon() : std::nullopt;
    };
    const Colour casual = found ? colourOf(found->difficulty()) : theme::muted;
    return column(
               theme::tight,
               // TRANSLATORS: The three bots that rate a level. Each stands over how often it wins.
               botBar(trc("bot", "Random play"), percentOf(&Assessment::random), theme::muted),
               botBar(trc("bot", "Casual play"), percentOf(&Assessment::casual), casual),
               botBar(trc("bot", "Expert play"), percentOf(&Assessment::hint), theme::focus))
        .faded(opacityOf(rating));
}

} // namespace gemline::ui
