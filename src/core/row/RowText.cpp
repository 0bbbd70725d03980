#include "core/row/RowText.hpp"

#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <stdexcept>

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

void requireClassic(const Gem& gem) {
    if (gem.getPower() == GemPower::None) return;
    throw std::invalid_argument(fmt::format("{} is not a Classic gem", gem.toString()));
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

RowPosition parseClassicPosition(std::string_view text) {
    const auto parts = split(text, "|");
    if (parts.size() != 3) {
        throw std::invalid_argument(fmt::format("Expected MINE | THEIRS | GEM, but saw {}",
                                                counted(std::ssize(parts), "part")));
    }
    RowPosition position{.rules = rulesFor(RuleSet::Classic),
                         .rows = {{parseRow(parts[0]), parseRow(parts[1])}},
                         .hand = parseGem(parts[2])};
    requireClassic(position.hand);
    for (const Seat seat : bothSeats) {
        std::ranges::for_each(position.rows[seat], requireClassic);
        position.scores[seat] = position.rows[seat].score();
    }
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
