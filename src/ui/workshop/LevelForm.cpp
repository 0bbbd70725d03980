#include "ui/workshop/LevelForm.hpp"

#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/WorldNames.hpp"
#include "core/grid/workshop/GoalEdits.hpp"
#include "core/util/Text.hpp"
#include "ui/draw/Tiles.hpp"
#include "ui/grid/board/BoardSpeech.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/grid/panel/GoalPanel.hpp"
#include "ui/widgets/Inputs.hpp"
#include "words/Labels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

/// A level file takes more, but this much fits wherever a title is shown.
constexpr int longestTypedText = 40;

Box cardField(LevelEditor& editor, std::string LevelCard::* field, const std::string& id,
              std::string name) {
    const auto set = [&editor, field, id](const std::string& typed) {
        editor.change([&](Level& level) { level.card.*field = typed; }, id);
    };
    return labelled(std::move(name), levelTextField(id, editor.level().card.*field, "", set));
}

Box worldStepper(LevelEditor& editor) {
    const auto step = [&editor](int by) {
        const auto& names = levelWorldNames();
        const auto now =
            std::ranges::find(names, worldOf(editor.level().card).name) - names.begin();
        editor.change(
            [&](Level& level) {
                level.card.world =
                    names.begin()[(now + by + std::ssize(names)) % std::ssize(names)];
            },
            "world");
    };
    return labelled(tr("World"), stepper("world", worldOf(editor.level().card).title(), step));
}

Box sizeSteppers(LevelEditor& editor) {
    const auto [rows, columns] = editor.level().layout.size();
    const auto growing = [&editor, size = BoardSize{rows, columns}](int BoardSize::* side) {
        return [&editor, size, side](int by) {
            BoardSize wanted = size;
            wanted.*side += by;
            editor.resize(wanted);
        };
    };
    return evenly(theme::tight,
                  boxesOf(stepper("rows", trn("{count} row", "{count} rows", rows),
                                  growing(&BoardSize::height)),
                          stepper("columns", trn("{count} column", "{count} columns", columns),
                                  growing(&BoardSize::width))));
}

Box movesStepper(LevelEditor& editor) {
    const auto step = [&editor](int by) {
        editor.change(
            [by](Level& level) {
                level.rules.moveLimit = levelMoveLimits.clamp(level.rules.moveLimit + by);
            },
            "moves");
    };
    return stepper("moves", countOfMoves(editor.level().rules.moveLimit), step);
}

/// A goal's picture that is switched on and off.
Box subjectTile(std::string id, const Goal& goal, bool isOn, std::function<void()> press) {
    Box face = drawing([goal, isOn](Surface& surface, Rect rect) {
        drawWell(surface, rect);
        const ScopedTransform faded(surface, {.opacity = isOn ? 1 : 0.55F});
        drawGoalPicture(surface, goal, rect.centre(), rect.fitted(1).width - theme::loose);
    });
    return tile(std::move(id), std::move(press),
                outlined(std::move(face), theme::gold.faded(isOn ? 1 : 0)))
        .chosen(isOn)
        .repeating();
}

Box colourTiles(LevelEditor& editor) {
    Boxes tiles;
    for (const char letter : gemLetters) {
        const auto toggle = [&editor, letter] {
            editor.change([letter](Level& level) { toggleColour(level, letter); });
        };
        const bool isOn = editor.level().rules.coloursInPlay().include(letter);
        tiles.push_back(
            subjectTile(std::string("colour.") + letter, {Goal::Colour{letter}}, isOn, toggle)
                .described(spokenColour(letter)));
    }
    return grid(2, theme::controlSize, std::move(tiles));
}

/// "ice" or "red".
std::string keyOfGoal(const Goal& goal) {
    const std::string words = toString(goal);
    return words.substr(0, words.find(' '));
}

Box goalTiles(LevelEditor& editor) {
    const Goals& chosen = editor.level().rules.goals;
    Boxes tiles;
    for (const Goal& goal : goalsOnOffer(editor.level())) {
        const bool isOn = chosen.about(goal.subject) != nullptr;
        const auto toggle = [&editor, goal] {
            editor.change([&](Level& level) { toggleGoal(level, goal); });
        };
        tiles.push_back(
            subjectTile("offer." + keyOfGoal(goal), goal, isOn, toggle).described(taskOf(goal)));
        tiles.back().control.enabled = isOn || chosen.size() < Goals::most;
    }
    return grid(2, theme::controlSize, std::move(tiles));
}

Box goalLine(LevelEditor& editor, const Goal& goal) {
    const std::string id = "goal." + keyOfGoal(goal);
    const auto step = [&editor, goal, id](int by) {
        editor.change([&](Level& level) { stepGoal(level, goal, by); }, id);
    };
    const auto remove = [&editor, goal] {
        editor.change([&](Level& level) { toggleGoal(level, goal); });
    };
    return row(theme::tight, stepper(id, taskOf(goal), step).grown(),
               glyphButton({id + ".remove", tr("Remove"), "cross", remove}, Look::Quiet));
}

} // namespace

Box levelForm(LevelEditor& editor) {
    Boxes goals;
    for (const Goal& goal : editor.level().rules.goals) goals.push_back(goalLine(editor, goal));
    Box task = column(theme::gap, heading("target", tr("Goals, up to three")), goalTiles(editor),
                      std::move(goals), movesStepper(editor));
    Box board = column(
        theme::gap, cardField(editor, &LevelCard::title, "title", trc("of a level", "Title")),
        cardField(editor, &LevelCard::author, "author", tr("Author")), worldStepper(editor),
        sizeSteppers(editor), heading("sparkle", tr("Colours, four or more")), colourTiles(editor));
    return grid(theme::margin, 300,
                boxesOf(std::move(task).down(Place::Start), std::move(board).down(Place::Start)),
                2);
}

Box levelTextField(std::string id, std::string words, std::string placeholder,
                   std::function<void(const std::string&)> set) {
    const auto edit = [set = std::move(set),
                       before = characterCount(words)](const std::string& typed) -> Complaint {
        if (characterCount(typed) > std::max(longestTypedText, before) || printable(typed) != typed)
            return tr("A name has at most {longest} printable characters.",
                      {{"longest", longestTypedText}});
        set(typed);
        return std::nullopt;
    };
    return field(std::move(id), std::move(words), std::move(placeholder), edit);
}

} // namespace gemline::ui
