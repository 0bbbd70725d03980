#include "ui/app/WaitingScreen.hpp"

#include "core/profile/PlayersLevels.hpp"
#include "core/profile/ReceiveCode.hpp"
#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"
#include "words/CodeWords.hpp"
#include "words/NoticeWords.hpp"

#include <utility>

namespace gemline::ui {

WaitingScreen::WaitingScreen(Shell& shell, OpenRequest request)
    : Screen(shell), onFailure_(std::move(request.onFailure)) {
    job_.startInSteps(std::move(request.open));
}

bool WaitingScreen::advance(Tick tick) {
    seconds_ += tick.real;
    finishIfReady();
    return true;
}

Box WaitingScreen::layout() {
    const auto drawGems = [seconds = seconds_](Surface& surface, Rect rect) {
        for (int gem = 0; gem < 3; ++gem) {
            const float hop = std::max(std::sin(6 * seconds - real(gem)), 0.F);
            drawTile(surface, {gemLetter(gem)},
                     {rect.centre() + Point{48 * real(gem - 1), -10 * hop}, 42});
        }
    };
    return column(theme::gap, drawing(drawGems).fixedHeight(theme::iconSize),
                  text(tr("Setting out the gems"), theme::strong.centred().outlined()),
                  shortcut({Key::Escape}, back()))
        .down(Place::Centre)
        .faded(std::clamp(4 * seconds_ - 1, 0.F, 1.F));
}

void WaitingScreen::finishIfReady() {
    try {
        if (!opened_) opened_ = job_.take();
        if (!opened_ || waitsForProfile()) return;
        Opened opened = *std::exchange(opened_, std::nullopt);
        std::visit([this](auto& any) { takeIn(any); }, opened);
    } catch (const CodeError& error) {
        shell().back();
        shell().notify(briefOf(error.fault()));
    } catch (const FileError& error) {
        shell().back();
        if (onFailure_) onFailure_(error);
    }
}

/// A turn is judged by the game that is kept, in which another copy may just have moved.
bool WaitingScreen::waitsForProfile() const {
    const auto* game = std::get_if<OpenedGame>(&*opened_);
    return game != nullptr && game->isFromCode && !profile().isInStep();
}

void WaitingScreen::takeIn(OpenedGame& game) {
    // A level that has no file of its own to be opened from again is kept.
    if (game.level && std::get<GridSession>(game.session).levelFile.empty()) {
        if (game.warning) shell().notify(briefOf(game.warning->kind));
        return shell().goToMyLevels({keepReceivedLevel(std::move(*game.level), profile())});
    }
    if (game.isFromCode) receiveCode(game, profile());
    shell().play(std::move(game));
}

/// The screens below may show games that it has overtaken, so they are all closed.
void WaitingScreen::takeIn(const ProfileImport& progress) {
    if (progress.isEmpty()) {
        shell().notify(tr("You already have all that this file holds."));
        return shell().back();
    }
    profile().import(progress);
    const int results = progress.newResults;
    const int games = progress.newGames;
    const int levels = progress.newLevels;
    shell().notify(
        factsOf({tr("Progress imported"),
                 results > 0 ? trn("{count} new result", "{count} new results", results) : "",
                 games > 0 ? trn("{count} unfinished game", "{count} unfinished games", games) : "",
                 levels > 0 ? trn("{count} level", "{count} levels", levels) : ""}));
    shell().goFromTitle(to::Records{});
}

} // namespace gemline::ui
