#include "cli/Commands.hpp"
#include "core/system/Platform.hpp"
#include "core/system/Streams.hpp"
#include "core/util/Text.hpp"

#include <cstdlib>
#include <exception>
#include <iostream>

namespace {

/// An empty NO_COLOR counts too: whoever set it at all wanted no colour.
bool wantsColour() {
    return gemline::platform::isTerminal(stdout) && std::getenv("NO_COLOR") == nullptr;
}

} // namespace

int main(int argc, char** argv) {
    gemline::platform::surviveFileSizeLimit();
    gemline::platform::prepareStandardStreams();
    try {
        const gemline::cli::Console console{std::cin, std::cout, std::cerr, wantsColour(),
                                            gemline::platform::isTerminal(stderr)};
        return gemline::cli::runProgram(console, gemline::platform::utf8Arguments(argc, argv));
    } catch (const std::exception& error) {
        std::cerr << "gemline-cli: " << gemline::printable(error.what()) << '\n';
        return 1;
    }
}
