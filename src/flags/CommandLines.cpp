#include "flags/CommandLines.hpp"

#include "core/grid/generator/Expedition.hpp"
#include "flags/Options.hpp"

#include <algorithm>
#include <memory>
#include <thread>

namespace gemline {
namespace {

int coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

// Each subcommand's callback owns the values that its options fill in.

void addPlay(CLI::App& app, GameKind kind, TerminalCommand& result) {
    CLI::App* play = app.add_subcommand(std::string(nameOf(kind)), "Play " + titleOf(kind));
    const auto command = std::make_shared<PlayCommand>();
    command->game.kind = kind;
    options::addCommon(*play, command->game);

    (kind == GameKind::Row ? options::addRow : options::addGrid)(*play, command->game);
    options::addSeats(*play, command->game);
    play->callback([play, command, &result] {
        options::conclude(*play, command->game);
        if (rulesOf(command->game.grid.mode).end.hasClock()) {
            throw CLI::ValidationError("--mode", "Timed needs the window: gemline --mode timed");
        }
        result = *command;
    });
}

void addShow(CLI::App& app, TerminalCommand& result) {
    CLI::App* show = app.add_subcommand(
        "show", "Print a grid file's board, a level, a saved game or a code's game");
    const auto file = std::make_shared<std::optional<std::filesystem::path>>();
    options::addPath(*show, "file", *file, "A grid file, a level, a saved game, a code or a link")
        ->required();
    show->callback([file, &result] { result = ShowCommand{file->value_or("")}; });
}

void addShare(CLI::App& app, TerminalCommand& result) {
    CLI::App* share =
        app.add_subcommand("share", "Print the code of a level, of a challenge, or of a turn");
    const auto command = std::make_shared<ShareCommand>();
    const auto file = std::make_shared<std::optional<std::filesystem::path>>();
    options::addPath(*share, "file", *file,
                     "A level, a finished game of Gem Grid, or a game by code")
        ->required();
    const auto storeName = [&target = command->name](const std::string& name) {
        if (!isValidName(name))
            throw CLI::ValidationError(
                "--name", fmt::format("a name has at most {} printable characters", longestName));
        target = name;
    };
    share->add_option_function<std::string>("--name", storeName, "Who it is from")
        ->type_name("NAME");
    options::addDataDir(*share, command->dataDir);
    share->callback([command, file, &result] {
        command->file = file->value_or("");
        result = *command;
    });
}

template <class Command>
void addTransfer(CLI::App& app, const std::string& name, const std::string& help,
                 TerminalCommand& result) {
    struct Values {
        std::optional<std::filesystem::path> file;
        std::optional<std::filesystem::path> dataDir;
    };
    CLI::App* transfer = app.add_subcommand(name, help);
    const auto values = std::make_shared<Values>();
    options::addPath(*transfer, "file", values->file, "A profile, as one JSON file")->required();
    options::addDataDir(*transfer, values->dataDir);
    transfer->callback(
        [values, &result] { result = Command{{values->file.value_or(""), values->dataDir}}; });
}

void addAdvise(CLI::App& app, TerminalCommand& result) {
    CLI::App* advise =
        app.add_subcommand("advise", "Print a move for each line MINE | THEIRS | GEM of the input");
    const auto command = std::make_shared<AdviseCommand>();
    options::addNamed<Opponent>(*advise, "--level", command->adviser,
                                "Who advises; expert by default");
    options::addNamed<RuleSet>(*advise, "--rules", command->rules, "classic by default");
    advise->footer("Example: echo 'BLUE 20 -> BLUE 10 |  | GREEN 5' | gemline-cli advise");
    advise->callback([command, &result] { result = *command; });
}

void addArena(CLI::App& app, TerminalCommand& result) {
    struct Values {
        Contest contest;
        DuelKind rules = DuelKind::Classic;
        int games = 200;
        int threads = coreCount();
    };
    CLI::App* arena = app.add_subcommand("arena", "Play two computer opponents against each other");
    const auto values = std::make_shared<Values>();
    Contest& contest = values->contest;
    options::addNamed<Opponent>(*arena, "challenger", contest.challenger, "expert by default");
    options::addNamed<Opponent>(*arena, "defender", contest.defender, "greedy by default");
    options::addNamed<DuelKind>(*arena, "--rules", values->rules, "classic by default");
    options::addNumber(*arena, "--games", values->games, {1, 10'000'000},
                       "200 by default; rounded up to pairs, a deal from both seats");
    options::addNumber(*arena, "--threads", values->threads, {1, 256}, "One a core by default");
    options::addSeed(*arena, [&contest](Seed seed) { contest.seed = seed; });
    arena->callback([values, &result] {
        values->contest.rules = duelRulesFor(values->rules);
        values->contest.deals = (values->games + 1) / 2;
        result = ArenaCommand{values->contest, values->threads};
    });
}

void addRate(CLI::App& app, TerminalCommand& result) {
    CLI::App* rate =
        app.add_subcommand("rate", "Let bots play levels, and suggest moves and stars");
    const auto command = std::make_shared<RateCommand>();
    RatingPlan& plan = command->plan;
    plan.threads = coreCount();
    const auto storeFiles = [&files = command->files](const std::vector<std::string>& names) {
        std::ranges::transform(names, std::back_inserter(files), typedPath);
    };
    rate->add_option_function<std::vector<std::string>>("files", storeFiles,
                                                        "Level files; the Journey by default")
        ->type_name("FILE");
    options::addNumber(*rate, "--games", plan.seeds, {1, 100'000}, "Seeds a level; 100 by default");
    options::addNumber(*rate, "--target", plan.targetPercent, {1, 100},
                       "Suggest moves for this percentage of casual wins; 60 by default");
    options::addNumber(*rate, "--threads", plan.threads, {1, 256}, "One a core by default");
    options::addSeed(*rate, [&plan](Seed seed) { plan.firstSeed = seed; });
    rate->callback([command, &result] { result = *command; });
}

CLI::Option* addDay(CLI::App& app, std::optional<Date>& target) {
    const auto store = [&target](const std::string& word) {
        target = Date::fromNumber(parseInteger<std::uint64_t>(word).value_or(0));
        if (!target) {
            throw CLI::ValidationError(
                "--day", fmt::format("{} is not a date such as 20261225", excerpt(word)));
        }
    };
    return app.add_option_function<std::string>("--day", store, "The level of this day instead")
        ->type_name("YYYYMMDD");
}

void addGenerate(CLI::App& app, TerminalCommand& result) {
    CLI::App* generate = app.add_subcommand("generate", "Print a new level as a level file");
    const auto command = std::make_shared<GenerateCommand>();
    LevelOrder& order = command->order;
    order.seed = freshSeed();
    CLI::Option* seed = options::addSeed(*generate, [&order](Seed given) { order.seed = given; });
    CLI::Option* target = options::addNumber(
        *generate, "--target", order.targetPercent, generatedTargets,
        fmt::format("The percentage of casual wins, from {} to {}; {} by default",
                    generatedTargets.least, generatedTargets.most, order.targetPercent));
    CLI::Option* expedition =
        options::addNumber(*generate, "--expedition", command->expeditionNumber, expeditionNumbers,
                           "This level of the Expedition instead");
    expedition->excludes(seed, target);
    addDay(*generate, command->day)->excludes(seed, target, expedition);
    generate->callback([command, &result] { result = *command; });
}

void addBench(CLI::App& app, TerminalCommand& result) {
    CLI::App* bench = app.add_subcommand("bench", "Measure the grid engine and its hints");
    const CLI::Option* quick =
        bench->add_flag("--quick")->description("Take small samples, for rough figures");
    bench->callback([quick, &result] { result = BenchCommand{quick->count() > 0}; });
}

void addLanguage(CLI::App& app, const Language*& target) {
    std::vector<std::string> codes;
    for (const Language& language : languages()) codes.emplace_back(language.code);
    const std::string choices = joinedChoices(codes);
    const auto store = [choices, &target](const std::string& name) {
        target = languageNamed(name);
        if (target == nullptr)
            throw CLI::ValidationError("--language",
                                       fmt::format("{} is not {}", excerpt(name), choices));
    };
    app.add_option_function<std::string>("--language", store, "For this run: " + choices)
        ->type_name("CODE");
}

} // namespace

std::variant<Exit, WindowCommand> parseWindowCommand(std::vector<std::string> arguments,
                                                     std::ostream& out, std::ostream& err) {
    CLI::App app("Gemline: Gem Row, a duel, and Gem Grid, a match-3.", "gemline");
    WindowCommand command;
    WindowSize size;
    options::addNamed<GameKind>(app, "game", command.game.kind, "Go straight to a game");
    options::addCommon(app, command.game);
    options::addPair(app, "--size", {&size.width, &size.height}, {windowWidths, windowHeights},
                     "The window's size in pixels, from 360x640 or 640x360")
        ->type_name("WxH");
    app.add_flag("--mute", command.mute, "Play no sound");
    app.add_flag("--touch", command.touch, "Take the mouse for a finger, as a touch screen needs");
    addLanguage(app, command.language);
    options::addRow(app, command.game);
    options::addGrid(app, command.game);
    options::addSeats(app, command.game);
    app.callback([&] { options::conclude(app, command.game); });

    if (const auto status = options::parse(app, std::move(arguments), out, err))
        return Exit{*status};
    if (size != WindowSize{}) command.size = size;
    return command;
}

TerminalCommand parseTerminalCommand(std::vector<std::string> arguments, std::ostream& out,
                                     std::ostream& err) {
    CLI::App app("Gemline in the terminal: both games, and tools.", "gemline-cli");
    TerminalCommand command;
    addPlay(app, GameKind::Row, command);
    addPlay(app, GameKind::Grid, command);
    addShow(app, command);
    addShare(app, command);
    addAdvise(app, command);
    addArena(app, command);
    addRate(app, command);
    addGenerate(app, command);
    addBench(app, command);
    addTransfer<ExportCommand>(app, "export", "Write all your progress to one file", command);
    addTransfer<ImportCommand>(app, "import", "Merge an exported file into your progress", command);
    app.require_subcommand(0, 1);
    app.callback([&] {
        // Requiring one instead would hide a mistyped name behind this complaint.
        if (app.get_subcommands().empty()) {
            throw CLI::ValidationError("Name a command: row, grid, show, share, advise, arena, "
                                       "rate, generate, bench, export or import");
        }
    });

    if (const auto status = options::parse(app, std::move(arguments), out, err))
        return Exit{*status};
    return command;
}

} // namespace gemline
