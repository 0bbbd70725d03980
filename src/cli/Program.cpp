#include "cli/Commands.hpp"

#include <utility>

namespace gemline::cli {
namespace {

int run(const Console& /*console*/, Exit exit) {
    return exit.status;
}

} // namespace

int runProgram(const Console& console, std::vector<std::string> arguments) {
    try {
        const int status =
            std::visit([&](const auto& command) { return run(console, command); },
                       parseTerminalCommand(std::move(arguments), console.out, console.err));
        if (console.out.flush()) return status;
        console.err << "gemline-cli: cannot write to standard output\n";
    } catch (const FileError& error) {
        console.err << describe(error) << '\n';
    }
    return 1;
}

} // namespace gemline::cli
