#pragma once

#include "cli/Commands.hpp"

#include "support/Scratch.hpp"

#include <sstream>

namespace gemline::test {

struct Transcript {
    int status = 0;
    std::string out;
    std::string err;
};

inline Transcript runCli(std::vector<std::string> arguments, const std::string& input = "",
                         bool onTerminal = false) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status =
        cli::runProgram({in, out, err, onTerminal, onTerminal}, std::move(arguments));
    return {status, out.str(), err.str()};
}

/// Plays a game, keeping its data in `scratch`.
inline Transcript playCli(const Scratch& scratch, std::vector<std::string> arguments,
                          const std::string& input) {
    arguments.insert(arguments.end(), {"--data-dir", scratch.path().string()});
    return runCli(std::move(arguments), input);
}

} // namespace gemline::test
