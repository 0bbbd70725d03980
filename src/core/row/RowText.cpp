#include "core/row/RowText.hpp"

#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace gemline {
namespace {

[[noreturn]] void refuseGem(std::string_view text) {
    throw std::invalid_argument(fmt::format(
        "{} is not a gem: expected GREEN, BLUE or ORANGE and its points", excerpt(trimmed(text))));
}

int parsePoints(std::string_view number, std::string_view gemText) {
    const auto points = parseInteger<int>(trimmed(number));
    if (!points) refuseGem(gemText);
    if (*points < 0 || *points > mostPoints) {
        throw std::invalid_argument(
            fmt::format("A gem has 0 to {} points, not {}", mostPoints, *points));
    }
    return *points;
}

void requireDealt(const Gem& gem, const RowRules& rules) {
    if (gem.getPower() == GemPower::None || rules.name == RuleSet::Arcade) return;
    throw std::invalid_argument(
        fmt::format("{} is not a {} gem", gem.toString(), rules.scoresRuns() ? "Runs" : "Classic"));
}

void requireAtRest(const GemList& row, const RowRules& rules) {
    for (const Gem& gem : row) {
        requireDealt(gem, rules);
        if (gem.getPower() == GemPower::Bomb)
            throw std::invalid_argument("A row cannot hold a BOMB, which blows up at once");
    }
    if (rules.scoresRuns() && completedRun(row, rules, 1)) {
        throw std::invalid_argument(
            fmt::format("A row cannot hold a run of {}, which blows up at once", rules.runLength));
    }
}

std::vector<std::string_view> partsOfPosition(std::string_view text, const RowRules& rules) {
    auto parts = split(text, "|");
    if (parts.size() == 3 || (parts.size() == 5 && rules.scoresRuns())) return parts;
    throw std::invalid_argument(fmt::format("Expected MINE | THEIRS | GEM{}, but saw {}",
                                            rules.scoresRuns() ? " [| LEAD | TURNS LEFT]" : "",
                                            counted(std::ssize(parts), "part")));
}

int parseFigure(std::string_view text, std::string_view name, Range<int> range) {
    const auto figure = parseInteger<int>(trimmed(text));
    if (figure && range.contains(*figure)) return *figure;
    throw std::invalid_argument(fmt::format("{} must be a number from {} to {}, not {}", name,
                                            range.least, range.most, excerpt(trimmed(text))));
}

void readLeadAndTurns(RowPosition& position, std::string_view lead, std::string_view turnsLeft) {
    const int points = parseFigure(lead, "LEAD", {-100'000, 100'000});
    const int limit = position.rules.turnLimit;
    position.scores = {{std::max(points, 0), std::max(-points, 0)}};
    position.turnsPlayed = limit - parseFigure(turnsLeft, "TURNS LEFT", {1, limit});
}

} // namespace

Gem parseGem(std::string_view text) {
    const std::string lower = lowerCase(trimmed(text));
    if (lower == "bomb") return {GemType{}, 0, GemPower::Bomb};

    constexpr std::string_view boosterMark = "booster";
    const bool booster = lower.ends_with(boosterMark);
    std::string_view rest = lower;
    if (booster) rest.remove_suffix(boosterMark.size());

    const auto name = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
    const int points = parsePoints(rest.substr(name.size()), text);
    if (name == "wild" && !booster) return {GemType{}, points, GemPower::Wild};
    const auto type = fromName<GemType>(name);
    if (!type) refuseGem(text);
    return {*type, points, booster ? GemPower::Booster : GemPower::None};
}

GemList parseRow(std::string_view text) {
    GemList row;
    if (trimmed(text).empty()) return row;
    for (const std::string_view gem : split(text, "->")) {
        if (row.size() == rowSlots) {
            throw std::invalid_argument(fmt::format("A row holds at most {} gems", rowSlots));
        }
        row.insertBefore(parseGem(gem), row.size());
    }
    return row;
}

RowPosition parsePosition(std::string_view text, RuleSet rules) {
    RowPosition position{.rules = rulesFor(rules)};
    const auto parts = partsOfPosition(text, position.rules);
    position.rows = {{parseRow(parts[0]), parseRow(parts[1])}};
    position.hand = parseGem(parts[2]);
    requireDealt(position.hand, position.rules);
    for (const Seat seat : bothSeats) {
        const GemList& row = position.rows[seat];
        requireAtRest(row, position.rules);
        if (position.rules.scoresRuns()) {
            position.turnsPlayed += row.size();
        } else {
            position.scores[seat] = row.score();
        }
    }
    if (parts.size() > 3) readLeadAndTurns(position, parts[3], parts[4]);
    if (position.isOver()) {
        throw std::invalid_argument(fmt::format("The game is over: a row holds {} gems", rowSlots));
    }
    return position;
}

std::string toString(const RowPosition& position) {
    return fmt::format("{} | {} | {}", position.rows[position.mover].toString(),
                       position.rows[other(position.mover)].toString(), position.hand.toString());
}

std::string toString(RowMove move, Seat mover) {
    return fmt::format("{} {}", move.row == mover ? "own" : "other", move.gap);
}

} // namespace gemline
