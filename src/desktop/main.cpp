#include "core/Text.hpp"
#include "desktop/Display.hpp"
#include "desktop/Program.hpp"
#include "flags/CommandLines.hpp"

#include <iostream>
#include <utility>

namespace {

using namespace gemline;

int run(const WindowCommand& command) {
    const GameFlags& flags = command.game;
    ui::App app(flags.dataFolder(), {command.size, command.mute, flags.grid.seed});
    if (flags.kind || flags.load || flags.resume) {
        OpenedGame game = gameFor(flags, app.data(), flags.resume || !flags.describesGame());
        if (game.warning) std::cerr << game.warning->detail << '\n';
        app.play(std::move(game));
    }

    desktop::DisplayConnection display;
    if (!display.isOpen()) {
        for (const Notice& notice : app.data().takeNotices()) std::cerr << notice.detail << '\n';
        std::cerr << "gemline: no display was found. To play in this terminal, run gemline-cli\n";
        return 1;
    }
    desktop::runInWindow(app, display);
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    platform::surviveFileSizeLimit();
    platform::returnLargeBlocksPromptly();
    try {
        const auto parsed = parseWindowCommand({argv + 1, argv + argc}, std::cout, std::cerr);
        const auto* exit = std::get_if<Exit>(&parsed);
        return exit != nullptr ? exit->status : run(std::get<WindowCommand>(parsed));
    } catch (const FileError& error) {
        std::cerr << describe(error) << '\n';
    } catch (const std::exception& error) {
        std::cerr << "gemline: " << printable(error.what()) << '\n';
    }
    return 1;
}
