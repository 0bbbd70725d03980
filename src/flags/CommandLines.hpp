#pragma once

#include "core/duel/Arena.hpp"
#include "core/grid/generator/LevelOrder.hpp"
#include "core/grid/search/Rating.hpp"
#include "core/system/Date.hpp"
#include "flags/GameFlags.hpp"
#include "words/Language.hpp"

#include <iosfwd>
#include <string>
#include <variant>
#include <vector>

// What each program's arguments ask for. The arguments leave out the program's name.
namespace gemline {

/// Help, the version or a complaint has been printed, and the program should stop.
struct Exit {
    int status = 0;
};

struct WindowCommand {
    GameFlags game;
    std::optional<WindowSize> size;
    bool mute = false;
    bool touch = false;
    const Language* language = nullptr;
};

std::variant<Exit, WindowCommand> parseWindowCommand(std::vector<std::string> arguments,
                                                     std::ostream& out, std::ostream& err);

struct PlayCommand {
    GameFlags game;
};

struct ShowCommand {
    std::filesystem::path file;
};

struct ShareCommand {
    std::filesystem::path file;
    std::optional<std::string> name; ///< In place of the one in the settings.
    std::optional<std::filesystem::path> dataDir;
};

/// A profile's file, and the data folder that it is for.
struct TransferFlags {
    std::filesystem::path file;
    std::optional<std::filesystem::path> dataDir;
};

struct ExportCommand : TransferFlags {};
struct ImportCommand : TransferFlags {};

struct AdviseCommand {
    Opponent adviser = Opponent::Expert;
    RuleSet rules = RuleSet::Classic;
};

struct ArenaCommand {
    Contest contest;
    int threads = 1;
};

struct BenchCommand {
    bool quick = false;
};

struct RateCommand {
    std::vector<std::filesystem::path> files; ///< None means the Journey.
    RatingPlan plan;
};

/// For the level of a day, or else one of the Expedition's, or else the one that is ordered.
struct GenerateCommand {
    std::optional<Date> day;
    int expeditionNumber = 0; ///< 0 for none.
    LevelOrder order;
};

using TerminalCommand =
    std::variant<Exit, PlayCommand, ShowCommand, ShareCommand, ExportCommand, ImportCommand,
                 AdviseCommand, ArenaCommand, BenchCommand, RateCommand, GenerateCommand>;

TerminalCommand parseTerminalCommand(std::vector<std::string> arguments, std::ostream& out,
                                     std::ostream& err);

} // namespace gemline
