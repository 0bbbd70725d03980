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

Controls WaitingScreen::controls() {
    return {shortcutOnly({Key::Escape}, back())};
}

void WaitingScreen::drawInFront(Surface& surface) const {
    const float opacity = std::clamp(4 * seconds_ - 1, 0.F, 1.F);
    const Point centre = shell().area().centre();
    for (int gem = 0; gem < 3; ++gem) {
        const float hop = std::max(std::sin(6 * seconds_ - real(gem)), 0.F);
        drawTile(surface, {gemLetter(gem)},
                 {centre + Point{48 * real(gem - 1), -20 - 10 * hop}, 42, opacity});
    }
    surface.text("Setting out the gems", centre + Point{0, 28},
                 theme::strong.in(theme::white.faded(opacity)).centred().outlined());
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
