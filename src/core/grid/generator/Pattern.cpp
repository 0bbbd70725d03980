#include "core/grid/generator/Pattern.hpp"

#include "core/util/Lines.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace gemline::generator {
namespace {

template <class Part>
Part& latestOf(std::vector<Part>& parts, std::string_view key) {
    if (parts.empty()) throw std::invalid_argument(fmt::format("A {} line must come first", key));
    return parts.back();
}

Dial dialFrom(char role, std::string_view options) {
    Dial dial{role, {}};
    for (const std::string_view option : split(options, "|"))
        dial.options.emplace_back(trimmed(option));
    return dial;
}

Placement placementNamed(std::string_view name) {
    if (const auto placement = fromName<Placement>(name)) return *placement;
    throw std::invalid_argument(fmt::format("A drawing goes {}", choicesOf<Placement>()));
}

int percentageFrom(std::string_view text) {
    if (const auto number = parseInteger<int>(text)) return *number;
    throw std::invalid_argument(fmt::format("{} is not a number", excerpt(text)));
}

void readPatternSetting(std::string_view key, std::string_view value, Pattern& pattern) {
    if (key == "idea") {
        pattern.idea = value;
    } else if (key == "least target") {
        pattern.leastTargetPercent = percentageFrom(value);
    } else if (key == "cast") {
        pattern.casts.push_back({std::string(value)});
    } else if (key == "drawing") {
        pattern.drawings.push_back({placementNamed(value)});
    } else if (key == "goal") {
        latestOf(pattern.casts, "cast").dials.push_back(dialFrom(Dial::goal, value));
    } else if (key.size() == 1 && isRole(key.front())) {
        latestOf(pattern.casts, "cast").dials.push_back(dialFrom(key.front(), value));
    } else {
        throw std::invalid_argument(fmt::format("{} is not a setting", excerpt(key)));
    }
}

/// As in a level file, a row without spaces has one symbol a cell.
void readDrawingRow(std::string_view row, Drawing& drawing) {
    if (row.find(' ') == std::string_view::npos) {
        for (const char symbol : row) drawing.cells.emplace_back(1, symbol);
    } else {
        while (!row.empty()) drawing.cells.emplace_back(takeWord(row));
    }
    const auto cells = static_cast<int>(drawing.cells.size());
    if (++drawing.size.height == 1) drawing.size.width = cells;
    if (cells != drawing.size.cells()) throw std::invalid_argument("The rows differ in length");
}

void readPatternLine(std::string_view line, Pattern& pattern) {
    if (line.starts_with("//")) return;
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
        return readDrawingRow(line, latestOf(pattern.drawings, "drawing"));
    readPatternSetting(line.substr(0, colon), trimmed(line.substr(colon + 1)), pattern);
}

} // namespace

Pattern parsePattern(std::string_view text, std::string_view name) {
    Pattern pattern{std::string(name)};
    Lines lines(text, whitespace);
    try {
        while (const auto line = lines.next()) readPatternLine(*line, pattern);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("{}:{}: {}", name, lines.number(), error.what()));
    }
    return pattern;
}

} // namespace gemline::generator
