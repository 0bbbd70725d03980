#include "ui/journey/JourneyWonScreen.hpp"

#include "ui/journey/CrownPicture.hpp"
#include "ui/players/Characters.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

Box creditsBox() {
    const auto credit = [](std::string role, std::string names) {
        return column(0, text(std::move(role), theme::small.centred()),
                      text(std::move(names), theme::strong.centred()));
    };
    Box logo = drawing([](Surface& surface, Rect rect) {
        surface.picture({"pictures/logo.png"}, rect.fitted(3.2F), {});
    });
    return column(
        theme::gap, std::move(logo).tall(48, 100),
        credit(tr("Game, art, levels and music"), tr("The Gemline project")),
        // TRANSLATORS: Names: keep them as they are.
        credit(tr("Typefaces"), tr("Manrope, League Spartan, Inter, Noto Sans CJK, Berenika")),
        // TRANSLATORS: The recorded sounds that the music is played on.
        credit(tr("Instruments"), tr("MuseScore General, by S. Christian Collins")),
        text(tr("The trail goes on: the Expedition has no end."),
             theme::body.in(theme::gold).centred()));
}

} // namespace

Box JourneyWonScreen::layout() {
    constexpr auto headlines =
        std::to_array<Entry<Scene, Message>>({{Scene::Rivals, msg("Journey complete!")},
                                              {Scene::Crown, msg("The crown is yours")},
                                              {Scene::Credits, msg("Thank you for playing")}});
    Box body = creditsBox();
    if (scene_ != Scene::Credits) body = scene_ == Scene::Rivals ? rivals() : crown();
    Box sheet = card(
        column(
            theme::gap,
            label(
                tr(lookUp(headlines, scene_)),
                (shape() == Shape::Wide ? theme::title : theme::figure).in(theme::gold).centred()),
            list("ending", std::move(body).down(Place::Centre))
                .about(std::to_string(static_cast<int>(scene_)))
                .grown(),
            buttons()),
        theme::loose);
    return stack(std::move(sheet).widthAtMost(680).heightAtMost(620)).padded(marginIn(shape()));
}

Box JourneyWonScreen::rivals() const {
    constexpr auto farewells = std::to_array<Entry<Opponent, Message>>({
        {Opponent::Easy, msgc("said by Pip", "All the way to the sky! I knew you could.")},
        {Opponent::Greedy, msgc("said by Magda", "So many gems, and I let you keep them all.")},
        {Opponent::Sharp,
         msgc("said by Vex", "I looked for a flaw in your play. I am still looking.")},
        {Opponent::Expert,
         msgc("said by Aurum", "I have kept this crown a long time. It was waiting for you.")},
    });
    Boxes lines;
    for (const auto& [rival, farewell] : farewells) {
        const float shown = celebration_.progress(0.3F + 0.7F * real(lines.size()), 0.4F);
        lines.push_back(
            row(theme::gap,
                icon(portraitOf(rival, Mood::Pleased), shape() == Shape::Wide ? 110 : 76)
                    .described(rivalAt(rival).shownName()),
                parchment(text(tr(farewell), theme::strong.in(theme::night)))
                    .down(Place::Centre)
                    .grown())
                .faded(shown));
    }
    return grid(theme::loose, 270, std::move(lines), 2);
}

Box JourneyWonScreen::crown() const {
    const LevelStanding& journey = profile().standing().journey();
    const float lowered = easeOut(celebration_.progress(0, 1.2F));
    return column(0,
                  crownPicture(journey, shell().ambience(), celebration_.progress(0.8F, 2.4F))
                      .tall(110, 300)
                      .faded(lowered),
                  icon(portraitOf(shell().settings(), {}, Seat::One),
                       shape() == Shape::Sideways ? 56 : theme::portraitSize)
                      .across(Place::Centre),
                  text(factsOf({countOfStars(journey.stars()),
                                trn("{count} jewel in your crown", "{count} jewels in your crown",
                                    countOfJewels(journey))}),
                       theme::strong.centred()));
}

Box JourneyWonScreen::buttons() {
    Box leave =
        button({"map", tr("To the map"), "",
                [this] { shell().goFromTitle(to::Map{journeyLength()}); }, KeyPress{Key::Escape}},
               Look::Quiet);
    const auto onwards = [this] {
        if (scene_ == Scene::Credits) return shell().goFromTitle(to::Map{.mode = Mode::Expedition});
        scene_ = scene_ == Scene::Rivals ? Scene::Crown : Scene::Credits;
        celebration_ = Celebration(scene_ == Scene::Crown ? 4 : 0);
    };
    return row(theme::gap, std::move(leave),
               primary({"next", scene_ == Scene::Credits ? labelOf(Mode::Expedition) : tr("Next"),
                        "", onwards})
                   .grown());
}

} // namespace gemline::ui
