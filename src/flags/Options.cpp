#include "flags/Options.hpp"

#include "core/grid/session/GeneratedLevels.hpp"
#include "core/grid/session/Journey.hpp"
#include "core/grid/session/Puzzles.hpp"

#include <algorithm>
#include <limits>

namespace gemline::options {
namespace {

constexpr int badFlagStatus = 2;
constexpr const char* rowGroup = "Gem Row";
constexpr const char* gridGroup = "Gem Grid";
constexpr const char* duelGroup = "Gem Row and Versus";

// CLI11's own conversion reads "010" as octal and wraps "-1" round.
template <class Number>
Number numberIn(Range<Number> range, std::string_view word, const std::string& option) {
    const auto value = parseInteger<Number>(word);
    if (value && range.contains(*value)) return *value;
    throw CLI::ValidationError(option, fmt::format("{} is not a whole number from {} to {}",
                                                   excerpt(word), range.least, range.most));
}

bool wasGiven(const CLI::App& app, const std::string& name) {
    const CLI::Option* option = app.get_option_no_throw(name);
    return option != nullptr && option->count() > 0;
}

void implyKind(const CLI::App& app, const std::string& group, GameKind kind, GameFlags& flags) {
    for (const CLI::Option* option : app.get_options()) {
        if (option->count() == 0 || option->get_group() != group) continue;
        if (flags.kind && flags.kind != kind) {
            throw CLI::ValidationError(option->get_name(), "it is for " + group + " only");
        }
        flags.kind = kind;
        flags.choosesDetails |= !option->check_name("--mode") && !option->check_name("--rules") &&
                                !option->check_name("--by-code");
    }
}

/// The flags that say which board to play, for each place that boards come from.
std::vector<std::string> flagsOf(BoardSource source) {
    switch (source) {
    case BoardSource::Date:
    case BoardSource::Shaft:
    case BoardSource::DatedLevel: return {"--seed"};
    case BoardSource::Trail: return {"--seed", "--level"};
    case BoardSource::PuzzleBook: return {"--puzzle"};
    case BoardSource::Level: return {"--seed", "--level", "--load"};
    case BoardSource::Dealt: break;
    }
    return {"--seed", "--board", "--colours", "--no-specials", "--plain", "--load"};
}

void refuseBoardFlagsBut(const CLI::App& app, const std::vector<std::string>& own,
                         std::string_view mode) {
    for (const ModeRules& other : modeTable) {
        for (const std::string& name : flagsOf(other.source)) {
            if (!wasGiven(app, name) || std::ranges::count(own, name) > 0) continue;
            throw CLI::ValidationError(name, fmt::format("it does not apply in {} mode", mode));
        }
    }
}

/// Any other number is simply a seed, as it was in 1.0.0.
void refuseUnrealDate(Seed seed) {
    if (!Date::looksLikeDate(seed) || Date::fromNumber(seed)) return;
    throw CLI::ValidationError("--seed",
                               fmt::format("{} is not a date. Write it as yyyymmdd", seed));
}

void concludeMode(const CLI::App& app, GameFlags& flags) {
    if (flags.isVersus()) return refuseBoardFlagsBut(app, {"--seed", "--load"}, versusName);
    Mode& mode = flags.grid.mode;
    flags.choosesNumber = wasGiven(app, "--puzzle") || wasGiven(app, "--level");
    if (flags.choosesNumber && !wasGiven(app, "--mode"))
        mode = wasGiven(app, "--level") ? Mode::Journey : Mode::Puzzle;
    if (flags.choosesNumber || wasGiven(app, "--mode")) flags.mode = nameOf(mode);
    if (wasGiven(app, "--rules")) flags.mode = nameOf(flags.row.rules);
    refuseBoardFlagsBut(app, flagsOf(rulesOf(mode).source), nameOf(mode));
    if (rulesOf(mode).source == BoardSource::Date && flags.grid.seed)
        refuseUnrealDate(*flags.grid.seed);
    if (rulesOf(mode).source == BoardSource::DatedLevel && flags.grid.seed &&
        !Date::fromNumber(*flags.grid.seed))
        throw CLI::ValidationError("--seed", "the level of the day needs a date, as yyyymmdd");
}

void addMode(CLI::App& app, GameFlags& flags) {
    std::vector<std::string> names;
    for (const Mode mode : allOf<Mode>()) names.emplace_back(nameOf(mode));
    names.emplace_back(versusName);
    const auto store = [names, &flags](const std::string& word) {
        flags.mode = lowerCase(word);
        if (std::ranges::count(names, flags.mode) == 0)
            throw CLI::ValidationError(
                "--mode", fmt::format("{} is not {}", excerpt(word), joinedChoices(names)));
        flags.grid.mode = fromName<Mode>(flags.mode).value_or(Mode::Classic);
    };
    app.add_option_function<std::string>("--mode", store, "The mode; classic by default")
        ->type_name(fmt::format("{}|{}", choicesOf<Mode>("|", "|"), versusName))
        ->group(gridGroup);
}

} // namespace

CLI::Option* addNumber(CLI::App& app, const std::string& name, int& target, Range<int> range,
                       const std::string& help) {
    const auto store = [=, &target](const std::string& word) {
        target = numberIn(range, word, name);
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("N");
}

CLI::Option* addSeed(CLI::App& app, const std::function<void(Seed)>& store) {
    const auto convert = [store](const std::string& word) {
        store(numberIn<Seed>({0, std::numeric_limits<Seed>::max()}, word, "--seed"));
    };
    return app
        .add_option_function<std::string>("--seed", convert, "The same seed deals the same gems")
        ->type_name("N");
}

CLI::Option* addPath(CLI::App& app, const std::string& name,
                     std::optional<std::filesystem::path>& target, const std::string& help) {
    const auto store = [name, &target](const std::string& word) {
        if (word.empty()) throw CLI::ValidationError(name, "the name is empty");
        target = typedPath(word); // A shell leaves the ~ of --flag=~/name as it is.
    };
    return app.add_option_function<std::string>(name, store, help)->type_name("FILE");
}

CLI::Option* addPair(CLI::App& app, const std::string& name, std::pair<int*, int*> targets,
                     std::pair<Range<int>, Range<int>> ranges, const std::string& help) {
    const auto store = [=](const std::string& word) {
        const std::string lower = lowerCase(word);
        const auto parts = split(lower, "x");
        if (parts.size() != 2) {
            throw CLI::ValidationError(name,
                                       excerpt(word) + " is not two numbers with an x between");
        }
        *targets.first = numberIn(ranges.first, parts[0], name);
        *targets.second = numberIn(ranges.second, parts[1], name);
    };
    return app.add_option_function<std::string>(name, store, help);
}

void addDataDir(CLI::App& app, std::optional<std::filesystem::path>& target) {
    addPath(app, "--data-dir", target, "Keep saves, records and settings here")->type_name("DIR");
}

void addCommon(CLI::App& app, GameFlags& flags) {
    addSeed(app, [&flags](Seed seed) {
        flags.row.seed = flags.grid.seed = seed;
        flags.choosesDetails = true;
    });
    addPath(app, "--load", flags.load, "Open a saved game, a grid file, a level, a code or a link");
    app.add_flag("--resume", flags.resume, "Go on with the mode's unfinished game, if there is one")
        ->excludes("--load");
    addDataDir(app, flags.dataDir);
}

void addRow(CLI::App& app, GameFlags& flags) {
    addNamed<RuleSet>(app, "--rules", flags.row.rules, "The rule set; classic by default")
        ->group(rowGroup);
}

void addSeats(CLI::App& app, GameFlags& flags) {
    CLI::Option* opponent = addNamed<Opponent>(
        app, "--opponent", flags.row.players[Seat::Two].computer, "Play against the computer");
    opponent->group(duelGroup);
    app.add_flag("--computer-first")
        ->description("The computer takes the first seat")
        ->needs(opponent)
        ->group(duelGroup);
    app.add_flag("--by-code", flags.row.players[Seat::Two].isRemote,
                 "Play a distant friend, by sending each other codes")
        ->excludes(opponent)
        ->group(duelGroup);
    addNamed<MatchFormat>(app, "--match", flags.match,
                          "First to so many wins, or one deal from both seats")
        ->excludes("--by-code")
        ->group(duelGroup);
}

void addGrid(CLI::App& app, GameFlags& flags) {
    GridSetup& setup = flags.grid;
    addMode(app, flags);
    addPair(app, "--board", {&setup.height, &setup.width}, {dealtSides, dealtSides},
            "The board's size, 4 to 16 a side")
        ->type_name("ROWSxCOLUMNS")
        ->excludes("--load")
        ->group(gridGroup);
    addNumber(app, "--colours", setup.colours, colourCounts, "4 to 7 colours")
        ->excludes("--load")
        ->group(gridGroup);
    app.add_flag_callback(
           "--no-specials", [&setup] { setup.specials = false; }, "No special gems")
        ->group(gridGroup);
    app.add_flag("--plain", setup.plain, "Four colours, no specials and no levels")
        ->excludes("--colours")
        ->group(gridGroup);
    addNumber(app, "--puzzle", setup.puzzle, {1, puzzleCount()},
              fmt::format("Play a puzzle, 1 to {}", puzzleCount()))
        ->group(gridGroup);
    // The levels are not read unless one is asked for, since the window's start waits for this.
    const auto storeLevel = [&setup](const std::string& word) {
        const bool isEndless = rulesOf(setup.mode).source == BoardSource::Trail;
        setup.level = numberIn<int>(isEndless ? expeditionNumbers : Range<int>{1, journeyLength()},
                                    word, "--level");
    };
    app.add_option_function<std::string>("--level", storeLevel,
                                         "Play a level of the Journey, or of the Expedition")
        ->type_name("N")
        ->excludes("--load")
        ->group(gridGroup);
}

void conclude(const CLI::App& app, GameFlags& flags) {
    implyKind(app, rowGroup, GameKind::Row, flags);
    implyKind(app, gridGroup, GameKind::Grid, flags);
    implyKind(app, duelGroup, flags.isVersus() ? GameKind::Grid : GameKind::Row, flags);
    concludeMode(app, flags);
    if (wasGiven(app, "--computer-first")) {
        std::swap(flags.row.players[Seat::One], flags.row.players[Seat::Two]);
    }
}

std::optional<int> parse(CLI::App& app, std::vector<std::string> arguments, std::ostream& out,
                         std::ostream& err) {
    app.set_version_flag("--version", app.get_name() + " " GEMLINE_VERSION);
    app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
        return printable(error.what()) + "\nRun with --help for more information.\n";
    });
    // On Windows CLI11 would take the path /games/row.json for a flag.
    app.allow_windows_style_options(false);
    for (CLI::App* command : app.get_subcommands({})) command->allow_windows_style_options(false);
    std::ranges::reverse(arguments); // CLI11 takes them from the back.
    try {
        app.parse(arguments);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error, out, err) == 0 ? 0 : badFlagStatus;
    }
}

} // namespace gemline::options
