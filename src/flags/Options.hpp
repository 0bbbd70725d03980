#pragma once

#include "core/util/Text.hpp"
#include "flags/GameFlags.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <functional>
#include <string>
#include <utility>

// The options that both programs share, on CLI11.
namespace gemline::options {

/// An option whose value is a name of `Enum`, in any letter case.
template <NamedEnum Enum, class Target>
CLI::Option* addNamed(CLI::App& app, const std::string& name, Target& target,
                      const std::string& help) {
    const auto store = [name, &target](const std::string& word) {
        const auto value = fromName<Enum>(lowerCase(word));
        if (!value) {
            throw CLI::ValidationError(
                name, fmt::format("{} is not {}", excerpt(word), choicesOf<Enum>()));
        }
        const Enum chosen = *value; // The target may be an optional too.
        target = chosen;
    };
    return app.add_option_function<std::string>(name, store, help)
        ->type_name(choicesOf<Enum>("|", "|"));
}

CLI::Option* addNumber(CLI::App& app, const std::string& name, int& target, Range<int> range,
                       const std::string& help);
CLI::Option* addSeed(CLI::App& app, const std::function<void(Seed)>& store);
CLI::Option* addPath(CLI::App& app, const std::string& name,
                     std::optional<std::filesystem::path>& target, const std::string& help);

/// An option such as "8x10".
CLI::Option* addPair(CLI::App& app, const std::string& name, std::pair<int*, int*> targets,
                     std::pair<Range<int>, Range<int>> ranges, const std::string& help);

void addDataDir(CLI::App& app, std::optional<std::filesystem::path>& target);
/// --seed, --load, --resume and --data-dir.
void addCommon(CLI::App& app, GameFlags& flags);
void addRow(CLI::App& app, GameFlags& flags);
void addGrid(CLI::App& app, GameFlags& flags);
/// Who plays a duel.
void addSeats(CLI::App& app, GameFlags& flags);

/// Works out what the given options imply, such as the game. @throws CLI::ValidationError
void conclude(const CLI::App& app, GameFlags& flags);

/// Parses `arguments`, which leave out the program's name.
/// @returns the status to exit with if the program should stop: 0 after help, 2 for a bad flag.
std::optional<int> parse(CLI::App& app, std::vector<std::string> arguments, std::ostream& out,
                         std::ostream& err);

} // namespace gemline::options
