#include "ui/app/WaitingScreen.hpp"

#include "ui/draw/Theme.hpp"
#include "ui/draw/Tiles.hpp"

#include <utility>

namespace gemline::ui {

WaitingScreen::WaitingScreen(Shell& shell, GameRequest request)
    : Screen(shell), onFailure_(std::move(request.onFailure)) {
    job_.start(std::move(request.open));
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
        if (auto game = job_.take()) shell().play(std::move(*game));
    } catch (const FileError& error) {
        shell().back();
        if (onFailure_) onFailure_(error);
    }
}

} // namespace gemline::ui
