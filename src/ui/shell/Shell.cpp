#include "ui/shell/Shell.hpp"

#include "core/profile/PlayersLevels.hpp"
#include "ui/shell/PreparedLevels.hpp"

#include <utility>

namespace gemline::ui {
namespace {

void tellOfFaultyLevel(Shell& shell, const FileError& error) {
    const std::string line =
        error.line() > 0 ? tr("See its line {number}.", {{"number", error.line()}}) : "";
    shell.notify(paragraphOf({tr("That level cannot be played."), line, error.what()}));
}

} // namespace

void Shell::start(const GridSetup& setup) {
    const Level* level = rulesOf(setup.mode).generatesLevels()
                             ? preparedLevels().ready(GeneratedLevelId::of(setup))
                             : nullptr;
    if (level != nullptr) return play({sessionOnGenerated(*level, setup)});
    openWhenReady({opening(newSessionInSteps(setup))});
}

void Shell::startAnotherLike(const GridSession& game) {
    if (rulesOf(game.mode).generatesLevels() && !game.challenge) return start(setupLike(game));
    try {
        if (auto retry = retryOfKeptLevel(game, profile())) return play({std::move(*retry)});
        openWhenReady(
            {opening(anotherInSteps(game)), std::bind_front(tellOfFaultyLevel, std::ref(*this))});
    } catch (const FileError& error) {
        tellOfFaultyLevel(*this, error);
    }
}

void Shell::goToMyLevels(to::MyLevels list) {
    goFromTitle(to::GridModes{});
    go(std::move(list));
}

void Shell::openCode(std::string text) {
    openWhenReady(
        {openingCode(std::move(text)), std::bind_front(tellOfFaultyLevel, std::ref(*this))});
}

} // namespace gemline::ui
