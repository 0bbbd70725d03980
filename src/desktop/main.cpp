#include "core/system/Platform.hpp"
#include "core/system/Streams.hpp"
#include "core/util/Text.hpp"
#include "desktop/Program.hpp"
#include "desktop/system/Desktop.hpp"
#include "flags/CommandLines.hpp"
#include "flags/Site.hpp"

#include <iostream>
#include <sstream>
#include <utility>

namespace {

using namespace gemline;

/// A terminal's variables come first on every system, as with other programs that use gettext.
const Language& systemLanguage() {
    const std::vector<std::string> names = languagesInEnvironment();
    return firstSpokenOf(names.empty() ? desktop::preferredLanguages() : names);
}

void play(const WindowCommand& command) {
    const GameFlags& flags = command.game;
    Profile profile(flags.storage(), Syncing::InBackground);
    ui::App app(profile,
                {command.size, command.mute, flags.grid.seed, command.language, command.touch},
                systemLanguage());
    app.useHost({.site = siteAddress()});
    if (flags.kind || flags.load || flags.resume) {
        profile.flush();
        OpenedGame game = gameFor(flags, profile, flags.resume || !flags.describesGame());
        if (game.warning) std::cerr << game.warning->detail << '\n';
        app.play(std::move(game));
    }
    try {
        desktop::runInWindow(app);
    } catch (const std::exception&) {
        app.shutDown();
        for (const std::string& unseen : app.takeWarnings()) std::cerr << unseen << '\n';
        throw;
    }
}

/// @returns the exit status.
int run(std::vector<std::string> arguments, std::ostream& out, std::ostream& err) {
    try {
        const auto parsed = parseWindowCommand(std::move(arguments), out, err);
        if (const auto* exit = std::get_if<Exit>(&parsed)) return exit->status;
        play(std::get<WindowCommand>(parsed));
        return 0;
    } catch (const FileError& error) {
        err << describe(error) << '\n';
    } catch (const std::exception& error) {
        err << "gemline: " << printable(error.what()) << '\n';
    }
    return 1;
}

} // namespace

int main(int argc, char** argv) {
    platform::surviveFileSizeLimit();
    platform::returnLargeBlocksPromptly();
    platform::prepareStandardStreams();
    std::ostringstream help;
    std::ostringstream errors;
    const int status = run(platform::utf8Arguments(argc, argv), help, errors);
    platform::tellOnOutput(help.str());
    platform::tellOfError(errors.str());
    return status;
}
