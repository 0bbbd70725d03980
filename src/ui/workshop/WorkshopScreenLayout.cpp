#include "ui/grid/board/BoardView.hpp"
#include "ui/grid/board/Ground.hpp"
#include "ui/grid/board/LevelPicture.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "ui/shell/NoticeBox.hpp"
#include "ui/workshop/BrushPalette.hpp"
#include "ui/workshop/LevelForm.hpp"
#include "ui/workshop/RatingBoxes.hpp"
#include "ui/workshop/WorkshopScreen.hpp"
#include "ui/workshop/WorkshopWords.hpp"
#include "words/Labels.hpp"

#include <utility>

// The half of WorkshopScreen that changes nothing: how its state is laid out and drawn.
namespace gemline::ui {
namespace {

Box starScore(int stars, int score) {
    return row(theme::gap, starsBox(stars).down(Place::Centre), label(grouped(score)));
}

Box smallGoal(const Goal& goal, int count) {
    Box picture = drawing([goal](Surface& surface, Rect rect) {
        drawGoalPicture(surface, goal, rect.centre(), rect.fitted(1).width);
    });
    return row(1, std::move(picture).sized({24, 24}),
               label(count > 0 && count < 1000 ? grouped(count) : ""));
}

/// It has what room is left, so that no sentence moves anything else.
Box adviceArea(Box message) {
    return list("message", stack(std::move(message).down(Place::Start)).fitting())
        .tall(theme::controlSize, 2 * theme::controlSize)
        .grown();
}

} // namespace

Box WorkshopScreen::layout() {
    if (sheet_ == Sheet::Details) return sheet(tr("Goals and details"), levelForm(editor()), 780);
    if (sheet_ == Sheet::Difficulty) return sheet(tr("Difficulty"), difficultyForm(), 560);
    return shape() == Shape::Upright ? aroundTheBoard() : besideTheBoard();
}

Box WorkshopScreen::sheet(std::string title, Box body, float width) {
    return pageIn(shape(),
                  {.title = std::move(title),
                   .body = std::move(body),
                   .actions = boxesOf(primary({"done", tr("Done"), "", showing(Sheet::Board)})),
                   .width = width},
                  showing(Sheet::Board));
}

Box WorkshopScreen::besideTheBoard() {
    const bool isWide = shape() == Shape::Wide;
    const float side = (isWide ? 4.F : 3.F) * (theme::controlSize + 2) + 2 * theme::tight;
    const float gap = isWide ? theme::gap : theme::tight;
    const Rect area = shell().area().inset(gap);
    Box top =
        row(theme::tight, backButton(back()),
            card(nameLabel(editor().level().card.title).down(Place::Centre), theme::tight).grown());
    Box left = column(gap, std::move(top), ratingTile(), detailsTile(), adviceArea(message()),
                      primary(trying()).focused(false));
    Box right =
        column(gap, card(brushPalette(editor()), theme::tight).tall(100, 336).grown(isWide ? 0 : 1),
               brushNumber(editor()), spacer().onlyIf(isWide),
               grid(theme::tight, theme::controlSize, tools(), 3));
    const auto panel = [side](Box box) {
        return std::move(box).fitting().fixedWidth(side).heightAtMost(580);
    };
    return row(gap, spacer(), panel(std::move(left)),
               boardIn({area.width - 2 * side - 4 * gap, area.height}), panel(std::move(right)),
               spacer())
        .padded(gap);
}

Box WorkshopScreen::aroundTheBoard() {
    constexpr float panelsHeight = 290;
    const Rect area = shell().area();
    Box top =
        row(theme::tight, backButton(back()), ratingTile().wide(0, 0).grown(3),
            detailsTile().wide(0, 0).grown(4), iconButton(trying(), Look::Primary).atLeast(64, 0));
    Box words = row(theme::tight, adviceArea(message()).wide(0, 0),
                    brushNumber(editor())
                        .atLeast(124, theme::controlSize)
                        .down(Place::Start)
                        .onlyIf(!bench_->showsHeat))
                    .fitting();
    Box below = column(theme::tight, std::move(words).tall(theme::controlSize, 56).grown(),
                       card(brushPalette(editor()), theme::tight).tall(100, 192), iconBar(tools()));
    return column(theme::tight, std::move(top).fitting().fixedHeight(56).padded(theme::tight, 0),
                  spacer(), boardIn({area.width, area.height - panelsHeight}),
                  std::move(below).padded(theme::tight, 0).grown(1.5F))
        .padded(0, theme::tight);
}

Box WorkshopScreen::boardIn(Point room) const {
    Box box = boardBox(room, editor().level().layout.size(), shape());
    box.children.front().control.description =
        tr("Arrows move the cursor. Space paints, and so does Shift with an arrow.");
    return box;
}

Box WorkshopScreen::ratingTile() {
    const bool isWide = shape() == Shape::Wide;
    const auto& found = rating_.assessment();
    // TRANSLATORS: The share of its games that the casual bot wins. Keep it short.
    const std::string wins =
        found
            ? tr("{percent} win", {{"percent", percentage(found->casual.percentWon().value_or(0))}})
            : "";
    Box verdict = row(
        theme::tight, verdictBox(rating_, isWide ? theme::large : theme::strong).grown(),
        glyph("sliders", theme::muted, 16).down(Place::Centre).onlyIf(shape() != Shape::Upright));
    return tile("difficulty", showing(Sheet::Difficulty),
                card(column(isWide ? theme::tight : 0, std::move(verdict),
                            isWide ? botBars(rating_) : text(wins, theme::small))
                         .down(Place::Centre),
                     isWide ? theme::gap : theme::tight + 1));
}

Box WorkshopScreen::detailsTile() {
    const Level& level = editor().level();
    const GridPosition start{level.rules, level.layout};
    const bool hasRoom = shape() == Shape::Wide || level.rules.goals.size() < Goals::most;
    Boxes goals;
    std::vector<std::string> spoken;
    for (const Goal& goal : level.rules.goals) {
        goals.push_back(smallGoal(goal, hasRoom ? start.remaining(goal) : 0));
        spoken.push_back(taskOf(goal));
    }
    if (goals.empty()) spoken.push_back(tr("No goal yet"));
    spoken.push_back(countOfMoves(level.rules.moveLimit));
    if (goals.empty()) goals.push_back(text(tr("No goal yet"), theme::small.in(theme::gold)));
    return tile("details", showing(Sheet::Details),
                card(column(0, row(theme::tight, std::move(goals)),
                            row(theme::tight,
                                text(countOfMoves(level.rules.moveLimit),
                                     theme::small.in(theme::white))
                                    .grown(),
                                glyph("pencil", theme::muted, 16).down(Place::Centre)))
                         .down(Place::Centre),
                     shape() == Shape::Wide ? theme::gap : theme::tight + 1))
        .described(spokenList(spoken));
}

Box WorkshopScreen::message() const {
    if (std::string notice = shell().notice(); !notice.empty())
        return noticeBox(std::move(notice)).live();
    const LevelFault* fault = board_.faultInView();
    // Once a brush is chosen, what it does is of more use than the lack of a goal.
    const bool isUntouched = !editor().canUndo() && editor().brush == LevelEditor::firstBrush;
    if (fault == nullptr || (fault->kind == LevelFault::Kind::NoGoal && !isUntouched))
        return card(text(advice(), theme::small.in(theme::white).centred())).live();
    return parchment(text(sentenceAbout(*fault), theme::small.in(theme::night).centred())).live();
}

std::string WorkshopScreen::advice() const {
    if (tuning_.isRunning()) return tr("The bots are playing it…");
    if (editor().tool == LevelEditor::Tool::Picker)
        return tr("Choose a cell to paint with what it holds.");
    if (bench_->showsHeat) return tr("Redder is cleared later, and crossed hardly ever.");
    return sentenceAbout(editor().brush);
}

Boxes WorkshopScreen::tools() {
    using Tool = LevelEditor::Tool;
    const auto iconOf = shape() == Shape::Sideways ? glyphButton : iconButton;
    const auto option = [&](Action action, bool isOn) {
        return iconOf(std::move(action), isOn ? Look::Chosen : Look::Button)
            .chosen(isOn)
            .repeating();
    };
    const auto taking = [this](Tool tool) {
        return [this, tool] { editor().tool = editor().tool == tool ? Tool::Brush : tool; };
    };
    const auto flipping = [](bool& flag) { return [&flag] { flag = !flag; }; };
    const auto redo = [this] { editor().redo(); };
    return boxesOf(
        option({"fill", trc("icon", "Fill"), "fill", taking(Tool::Fill), KeyPress{Key::F}},
               editor().tool == Tool::Fill),
        option({"pick", trc("icon", "Pick"), "pick", taking(Tool::Picker), KeyPress{Key::I}},
               editor().tool == Tool::Picker),
        option({"mirror", trc("icon", "Mirror"), "mirror", flipping(editor().isMirrored),
                KeyPress{Key::R}},
               editor().isMirrored),
        option({"heat", trc("icon", "Heat"), "heat", flipping(bench_->showsHeat), KeyPress{Key::H}},
               bench_->showsHeat),
        iconOf({"undo", trc("icon", "Undo"), "undo", [this] { editor().undo(); }, ctrl(Key::Z),
                editor().canUndo()},
               Look::Button)
            .repeating(),
        iconOf({"redo", trc("icon", "Redo"), "redo", redo, ctrl(Key::Y), editor().canRedo()},
               Look::Button)
            .repeating(),
        shortcut({Key::Z, true, true}, redo));
}

Action WorkshopScreen::trying() {
    return {"try", trc("icon", "Try it"), "play", [this] { tryIt(); }, KeyPress{Key::T}};
}

Box WorkshopScreen::difficultyForm() {
    const GridRules& rules = editor().level().rules;
    Boxes choices;
    for (const Difficulty difficulty : allOf<Difficulty>()) {
        const bool isAwaited = tuning_.isRunning() && wanted_ == difficulty;
        choices.push_back(button({"tune." + std::string(nameOf(difficulty)), labelOf(difficulty),
                                  "", [this, difficulty] { tune(difficulty); }, std::nullopt,
                                  rating_.faults().empty()},
                                 isAwaited ? Look::Chosen : Look::Button));
    }
    const LevelFault* fault = board_.faultInView();
    Box result = tuning_.isRunning()
                     ? text(tr("The bots are playing it…"), theme::body.in(theme::muted))
                     : wrap(theme::margin, label(countOfMoves(rules.moveLimit), theme::large),
                            starScore(2, rules.stars.two).onlyIf(rules.stars.areSet()),
                            starScore(3, rules.stars.three).onlyIf(rules.stars.areSet()));
    return column(theme::loose,
                  well(column(theme::gap, verdictBox(rating_, theme::figure),
                              text(fault != nullptr ? sentenceAbout(*fault)
                                                    : tr("How often our bots win it:"),
                                   theme::body),
                              botBars(rating_))),
                  heading("sliders", tr("Choose a difficulty, to set the moves and stars")),
                  evenly(theme::tight, std::move(choices)), std::move(result).atLeast(0, 28));
}

BoardGeometry WorkshopScreen::geometry() const {
    return BoardGeometry::fit(editor().level().layout.size(), placeOf("board"));
}

void WorkshopScreen::drawBehind(Surface& surface) const {
    if (sheet_ != Sheet::Board) return;
    surface.fill(geometry().rect, 0, {theme::shadow.faded(0.3F)});
    drawBoardFrame(surface, geometry(), floorsOf(editor().level().layout), world()->frame(),
                   frameWidthIn(shape()));
    board_.draw(surface, geometry(), shell().ambience());
}

AccessibleItems WorkshopScreen::describeDrawing() const {
    return sheet_ == Sheet::Board ? board_.describe() : AccessibleItems{};
}

} // namespace gemline::ui
