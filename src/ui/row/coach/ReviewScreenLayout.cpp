#include "ui/players/Characters.hpp"
#include "ui/players/StartDuel.hpp"
#include "ui/row/RowWords.hpp"
#include "ui/row/coach/ChanceGraph.hpp"
#include "ui/row/coach/ResultNotes.hpp"
#include "ui/row/coach/ReviewScreen.hpp"
#include "ui/row/table/AimWords.hpp"
#include "ui/row/table/TableSpeech.hpp"
#include "words/coach/ReviewWords.hpp"

// The half of ReviewScreen that says what its state looks like.

namespace gemline::ui {
namespace {

std::string luckWords(GemLuck luck) {
    if (luck == GemLuck::Ordinary) return "";
    return luck == GemLuck::Good ? tr("a lucky gem") : tr("an unlucky gem");
}

std::string figureLine(const std::string& move, double chance) {
    return factsOf({move, tr("wins {chance}", {{"chance", asPercent(chance)}})});
}

std::string nameOfRank(std::size_t rank) {
    // TRANSLATORS: A place among the best moves, on a button that has room for four letters.
    return tr("#{rank}", {{"rank", rank + 1}});
}

Box rankTile(std::size_t rank, double chance, bool isShown, std::function<void()> press) {
    const Colour colour = rank == 0 ? theme::good : theme::muted;
    Box words = column(0, label(nameOfRank(rank), theme::small.in(colour).centred()),
                       label(asPercent(chance), theme::strong.centred()));
    Box face = outlined(well(std::move(words).down(Place::Centre), 2),
                        isShown ? theme::gold : colour.faded(0.6F), isShown ? 3 : 1.5F);
    return tile("best." + std::to_string(rank + 1), std::move(press), std::move(face))
        .chosen(isShown)
        .fitting()
        .wide(theme::controlSize, 52);
}

} // namespace

Box ReviewScreen::layout() {
    if (showsReport_) return report();
    const bool isWide = shape() == Shape::Wide;
    const bool hasOneBar = shape() == Shape::Sideways;
    const bool isUpright = shape() == Shape::Upright;
    Box top =
        isWide ? card(row(theme::gap, backButton(back()), reportCards().fitting().fixedWidth(280),
                          navigation().grown()))
                     .fixedHeight(136)
               : row(theme::tight, backButton(back()), navigation().grown(),
                     button(nextStep(), Look::Primary).fitting().fixedWidth(180).onlyIf(hasOneBar))
                     .fixedHeight(theme::controlSize + theme::tight);
    Box bottom =
        row(theme::gap, isUpright ? ranking() : button(playOn(), Look::Quiet),
            spacer().onlyIf(!isUpright),
            button(nextStep(), Look::Primary).fitting().grown().widthAtMost(isUpright ? 480 : 260));
    return stack(shortcuts(),
                 column(theme::tight, std::move(top),
                        traysLayout(shell().area(), commentCard(), isUpright ? 150 : 112).grown(),
                        std::move(bottom)
                            .fitting()
                            .fixedHeight(theme::controlSize + theme::tight)
                            .onlyIf(!hasOneBar))
                     .widthAtMost(960)
                     .heightAtMost(isWide ? 720 : 2000))
        .padded(theme::tight);
}

Box ReviewScreen::commentCard() {
    if (!isReady()) return messageCard(shape(), message());
    if (shape() == Shape::Upright) {
        return messageCard(shape(), message(), nothing(),
                           wrap(theme::tight, scores(), playedFigures(), bestFigures()));
    }
    Box figures = showsAnswer() ? column(theme::tight, playedFigures(),
                                         row(theme::tight, scores(), ranking().grown()))
                                : column(2, scores(), playedFigures(), bestFigures());
    return messageCard(shape(), message(),
                       std::move(figures).fitting().fixedWidth(210).down(Place::Centre));
}

AccessibleItems ReviewScreen::describeDrawing() const {
    if (showsReport_) return {};
    return describeTable(table_, ownersOf(game_), marks(), answer_ == Answer::Retrying);
}

Box ReviewScreen::report() {
    return pageIn(shape(),
                  {.title = tr("Report"),
                   .body = column(theme::loose, well(reportCards()), reviewLegend()),
                   .actions = boxesOf(button(playOn()))},
                  [this] {
                      showsReport_ = false;
                      forgetLayout();
                  });
}

Box ReviewScreen::reportCards() const {
    Boxes cards;
    for (const Seat seat : bothSeats) {
        if (isReady())
            cards.push_back(
                reportCard(game_, review(), seat, portraitOf(shell().settings(), game_, seat)));
    }
    return column(theme::tight, std::move(cards));
}

Box ReviewScreen::navigation() {
    // While the player tries again, the arrows aim the gem.
    const auto stepper = [this](const char* name, std::string words, Key key, std::size_t move) {
        const auto shortcut =
            answer_ == Answer::Retrying ? std::nullopt : std::optional(KeyPress{key});
        return glyphButton({name, std::move(words), name, [this, move] { goTo(move); }, shortcut,
                            isReady() && move < review().size()},
                           Look::Quiet)
            .repeating()
            .down(Place::Centre);
    };
    Box graph =
        Box{{.look = Look::Area, .id = "graph"}}.painted([this](Surface& surface, Rect rect) {
            isReady() ? chanceGraph(rect, review()).draw(surface, current_)
                      : drawWell(surface, rect);
        });
    return row(theme::tight, stepper("previous", tr("Previous"), Key::Left, current_ - 1),
               std::move(graph)
                   .described(tr("The moves. Left and right step through them."))
                   .focused()
                   .grown(),
               stepper("next", tr("Next"), Key::Right, current_ + 1),
               glyphButton({"report", tr("Report"), "info", [this] { showsReport_ = true; },
                            KeyPress{Key::F1}, isReady()},
                           Look::Quiet)
                   .down(Place::Centre));
}

Action ReviewScreen::nextStep() {
    Action step{"step", tr("Next mistake"), "", [this] { goToNextMistake(); }};
    if (answer_ != Answer::Shown)
        step = {"step", tr("Show me"), "", [this] { answer_ = Answer::Shown; }};
    if (mistakesIn(review()).empty()) step = {"step", tr("Done"), "", back()};

    step.enabled = isReady();
    return step;
}

Action ReviewScreen::playOn() {
    return {"playOn",     tr("Play on from here"),
            "play",       [this] { playDuel(shell(), playOnFrom(game_, current_)); },
            std::nullopt, isReady()};
}

Boxes ReviewScreen::shortcuts() {
    if (!isReady()) return {};
    const auto tryAgain = [this] {
        answer_ = Answer::Retrying;
        table_.aim().setCursor(verdict().played);
    };
    return boxesOf(
        shortcut(
            {Key::Home}, [this] { goTo(0); }, answer_ != Answer::Retrying),
        shortcut(
            {Key::End}, [this] { goTo(review().size() - 1); }, answer_ != Answer::Retrying),
        shortcut(
            {Key::N}, [this] { goToNextMistake(); }, !mistakesIn(review()).empty()),
        shortcut(
            {Key::Down}, [this] { preview(previewed_ ? *previewed_ + 1 : 0); }, showsAnswer()),
        shortcut(
            {Key::Up}, [this] { preview(previewed_.value_or(bestMoves_.size()) - 1); },
            showsAnswer()),
        shortcut({Key::R}, tryAgain, answer_ == Answer::Hidden),
        shortcut({Key::S}, [this] { answer_ = Answer::Shown; }),
        shortcut({Key::P}, playOn().press));
}

/// Beside the ranking there is room only for one above the other, as the rows are.
Box ReviewScreen::scores() const {
    const auto score = [this](Seat seat) {
        return label(grouped(table_.score(seat)), theme::strong.in(colourOf(seat)).centred());
    };
    if (showsAnswer() && shape() != Shape::Upright)
        return column(0, score(Seat::One), score(Seat::Two)).fixedWidth(50).down(Place::Centre);
    return row(theme::tight, score(Seat::One), label("–"), score(Seat::Two))
        .padded(theme::tight, 0)
        .across(Place::Centre);
}

Box ReviewScreen::playedFigures() const {
    const MoveVerdict& shown = verdict();
    return tag(
        figureLine(trc("move", "Played") + ' ' + withSign(shown.playedPoints), shown.playedChance),
        shown.isMistake() ? theme::bad : theme::white);
}

/// Until the ranking takes its place.
Box ReviewScreen::bestFigures() const {
    return tag(figureLine(trc("move", "Best"), verdict().bestChance), theme::good)
        .onlyIf(!showsAnswer());
}

Box ReviewScreen::ranking() {
    if (!showsAnswer()) return nothing();
    Boxes tiles;
    for (std::size_t rank = 0; rank < bestMoves_.size(); ++rank) {
        const bool isShown = previewed_ == rank;
        const auto toggle = [this, rank, isShown] { preview(isShown ? bestMoves_.size() : rank); };
        tiles.push_back(rankTile(rank, bestMoves_[rank].playedChance, isShown, toggle).grown());
    }
    return row(theme::tight, std::move(tiles));
}

std::string ReviewScreen::title() const {
    std::string kind =
        verdict().isMistake() ? tr("a mistake") : luckWords(luckAt(review(), current_));
    if (keyMoment_ && keyMoment_->move == current_) {
        if (keyMoment_->kind != KeyMoment::Kind::WorstGem)
            kind = nameOfTurn(review(), current_);
        else if (!verdict().isMistake())
            kind = tr("the key gem");
    }
    return factsOf(
        {tr("Move {number} of {moves}: {name}", {{"number", current_ + 1},
                                                 {"moves", review().size()},
                                                 {"name", shownName(game_, verdict().mover)}}),
         kind});
}

TableMessage ReviewScreen::message() const {
    if (!isReady()) return {tr("Review"), tr("Judging every move.")};
    const Colour colour = colourOf(verdict().mover);
    if (previewed_) {
        const MoveEffect effect = effectOf(table_.position(), bestMoves_.at(*previewed_).played);
        return {title(),
                factsOf({nameOfRank(*previewed_),
                         accountOf(effect, ownersFor(game_, verdict().mover))}),
                colour};
    }
    if (retry_ && correctsMistake(*retry_, verdict()))
        return {tr("Found it!"),
                paragraphOf({explainMoveInFull(table_.position(), retry_->played),
                             retryText(*retry_, verdict())}),
                theme::good};
    if (answer_ == Answer::Shown) return {title(), reason_.get(), colour};
    if (table_.held() && shell().usesTouch())
        return touchAdvice(table_, explainMoveInFull(table_.position(), table_.held()->move),
                           colour);
    if (retry_) return {tr("Not that one"), retryText(*retry_, verdict()), theme::gold};
    const std::string how = shell().usesKeyboard() && answer_ == Answer::Hidden
                                ? tr("Press R to try.")
                                : howToAim(shell());
    return {
        title(),
        paragraphOf(
            {verdict().losesChance()
                 ? tr("There was a clearly better move.")
                 : tr("There was a clearly better move for points, though the game looks decided."),
             tr("Can you find it?"), how}),
        colour};
}

void ReviewScreen::drawBehind(Surface& surface) const {
    if (!showsReport_) table_.drawRows(surface, places());
}

std::vector<Mark> ReviewScreen::marks() const {
    if (!isReady()) return {};
    const MoveVerdict& shown = verdict();
    if (showsAnswer() && shown.isMistake()) return mistakeMarks_.get();
    return {{shown.played, trc("move", "Played"), shown.isMistake() ? theme::bad : theme::white}};
}

void ReviewScreen::drawInFront(Surface& surface) const {
    if (!isReady() || showsReport_) return;
    const bool showsChance = heldVerdict_ && answer_ == Answer::Shown;
    table_.drawAbove(surface, places(), marks(),
                     showsChance
                         ? tr("wins {chance}", {{"chance", asPercent(heldVerdict_->playedChance)}})
                         : "");
}

} // namespace gemline::ui
