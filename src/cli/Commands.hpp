#pragma once

#include "cli/Console.hpp"
#include "flags/CommandLines.hpp"

// Each command returns the program's exit status, and may throw FileError.
namespace gemline::cli {

int run(const Console& console, const PlayCommand& command);
int run(const Console& console, const ShowCommand& command);
int run(const Console& console, const ShareCommand& command);
int run(const Console& console, const ExportCommand& command);
int run(const Console& console, const ImportCommand& command);
int run(const Console& console, const AdviseCommand& command);
int run(const Console& console, const ArenaCommand& command);
int run(const Console& console, const BenchCommand& command);
int run(const Console& console, const RateCommand& command);
int run(const Console& console, const GenerateCommand& command);

/// The whole program. The arguments leave out its name.
int runProgram(const Console& console, std::vector<std::string> arguments);

} // namespace gemline::cli
