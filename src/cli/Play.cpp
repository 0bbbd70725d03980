#include "cli/ByCode.hpp"
#include "cli/Commands.hpp"
#include "cli/GridTerminal.hpp"
#include "cli/RowTerminal.hpp"
#include "cli/VersusTerminal.hpp"

#include <utility>

namespace gemline::cli {
namespace {

TerminalGame::Outcome playAtThePrompt(const Console& console, Profile& profile, OpenedGame opened) {
    if (opened.warning) console.err << opened.warning->detail << '\n';
    if (const auto marked = profile.begin(opened.session)) console.err << marked->detail << '\n';
    printInvitation(console, opened);
    printAuthorsScore(console, opened);
    if (auto* row = std::get_if<RowSession>(&opened.session)) {
        return RowTerminal(console, profile, std::move(*row)).run();
    }
    if (auto* versus = std::get_if<VersusSession>(&opened.session)) {
        return VersusTerminal(console, profile, std::move(*versus)).run();
    }
    auto& grid = std::get<GridSession>(opened.session);
    if (grid.isTimed()) {
        console.err << "This is a Timed game, which needs the window. Open it in gemline.\n";
        return {1};
    }
    return GridTerminal(console, profile, std::move(grid)).run();
}

} // namespace

int run(const Console& console, const PlayCommand& command) {
    Profile profile(command.game.storage());
    TerminalGame::Outcome outcome{.next = gameFor(command.game, profile, command.game.resume)};
    while (outcome.next) outcome = playAtThePrompt(console, profile, std::move(*outcome.next));
    return outcome.status;
}

} // namespace gemline::cli
