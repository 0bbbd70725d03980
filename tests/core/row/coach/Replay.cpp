#include "Replay.hpp"

#include "core/row/GemKinds.hpp"
#include "core/row/eval/Evaluator.hpp"
#include "core/row/eval/Weights.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <set>
#include <span>

namespace gemline::test {
namespace {

using Gems = std::vector<Gem>;

bool isWildcard(const Gem& gem) {
    return gem.getPower() == GemPower::Wild;
}

bool holdTogether(const Gem& left, const Gem& right) {
    return isWildcard(left) || isWildcard(right) || left.getType() == right.getType();
}

std::span<const Gem> blockHolding(const Gems& row, std::size_t index) {
    std::size_t first = index;
    std::size_t last = index;
    while (first > 0 && holdTogether(row[first - 1], row[first])) --first;
    while (last + 1 < row.size() && holdTogether(row[last], row[last + 1])) ++last;
    return std::span(row).subspan(first, last + 1 - first);
}

bool shareABlock(const Gems& row, std::size_t left, std::size_t right) {
    return right < row.size() && blockHolding(row, left).data() == blockHolding(row, right).data();
}

int worthOf(std::span<const Gem> block) {
    int points = 0;
    int multiplier = 0;
    for (const Gem& gem : block) {
        points += gem.getPoints();
        multiplier += gem.getPower() == GemPower::Booster ? 3 : 1;
    }
    return points * multiplier;
}

void eraseGems(Gems& row, std::size_t first, std::size_t count) {
    const auto start = row.begin() + static_cast<std::ptrdiff_t>(first);
    row.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

PlainTable plainTableOf(const RowPosition& position) {
    const auto gemsOf = [&](Seat seat) {
        return Gems(position.rows[seat].begin(), position.rows[seat].end());
    };
    const Seat mover = position.mover;
    return {position.rules,
            {gemsOf(mover), gemsOf(other(mover))},
            {position.scores[mover], position.scores[other(mover)]},
            position.turnsPlayed};
}

std::vector<Replay> replaysIn(const PlainTable& table, const Gem& piece, std::size_t row) {
    std::vector<Replay> replays;
    for (std::size_t gap = 0; gap <= table.rows.at(row).size(); ++gap)
        replays.emplace_back(table, piece, row, gap);
    return replays;
}

/// Visits each piece with its weight, of a total of 3,300.
template <class Visit>
void forEachDeal(const RowRules& rules, Visit visit) {
    const auto deal = [&](const Gem& piece, int weight) {
        if (weight > 0) visit(piece, weight);
    };
    deal({GemType{}, 0, GemPower::Bomb}, 33 * rules.bombPercent);
    for (int points = 0; points <= 50; points += 5) {
        deal({GemType{}, points, GemPower::Wild}, 3 * rules.wildPercent);
        for (const GemType colour : allOf<GemType>()) {
            deal({colour, points, GemPower::Booster}, rules.boosterPercent);
            deal({colour, points},
                 100 - rules.bombPercent - rules.wildPercent - rules.boosterPercent);
        }
    }
}

} // namespace

int PlainTable::room() const {
    return 16 - static_cast<int>(std::max(rows[0].size(), rows[1].size()));
}

bool PlainTable::isOver() const {
    return room() == 0 || (rules.turnLimit > 0 && turns == rules.turnLimit);
}

PlainTable PlainTable::turned() const {
    return {rules, {rows[1], rows[0]}, {scores[1], scores[0]}, turns};
}

Replay::Replay(const PlainTable& table, const Gem& piece, std::size_t intoRow, std::size_t gap)
    : after(table), power(piece.getPower()), row(intoRow) {
    isBomb() ? dropBomb(gap) : insertGem(piece, gap);
    settleScore();
    ++after.turns;
    gain = after.lead() - table.lead();
}

Replay::Replay(const RowPosition& position, RowMove move)
    : Replay(plainTableOf(position), position.hand, move.row == position.mover ? 0 : 1,
             static_cast<std::size_t>(move.gap)) {}

void Replay::dropBomb(std::size_t gap) {
    Gems& gems = after.rows.at(row);
    const bool closes = gap >= 2 && gap + 1 < gems.size();
    const bool wereOne = closes && shareABlock(gems, gap - 2, gap + 1);
    const std::size_t before = gems.size();
    if (gap < gems.size()) eraseGems(gems, gap, 1);
    if (gap > 0) eraseGems(gems, gap - 1, 1);
    blasted = static_cast<int>(before - gems.size());
    joins = closes && !wereOne && shareABlock(gems, gap - 2, gap - 1);
}

void Replay::insertGem(const Gem& piece, std::size_t gap) {
    const Gems old = after.rows.at(row);
    Gems& gems = after.rows.at(row);
    gems.insert(gems.begin() + static_cast<std::ptrdiff_t>(gap), piece);
    const bool wereOne = gap > 0 && shareABlock(old, gap - 1, gap);
    const bool areOne = gap > 0 && shareABlock(gems, gap - 1, gap + 1);
    splits = wereOne && !areOne;
    joins = areOne && !wereOne;
    touchesWildcard =
        (gap > 0 && isWildcard(old[gap - 1])) || (gap < old.size() && isWildcard(old[gap]));
    const Gems& source = splits ? old : gems;
    const auto found = blockHolding(source, gap);
    block.assign(found.begin(), found.end());
    blockStart = static_cast<std::size_t>(found.data() - source.data());
}

void Replay::settleScore() {
    Gems& gems = after.rows.at(row);
    int& score = after.scores.at(row);
    if (!after.rules.scoresRuns()) score = 0;
    for (std::size_t first = 0; first < gems.size();) {
        const auto next = blockHolding(gems, first);
        if (!after.rules.scoresRuns()) {
            score += worthOf(next);
        } else if (std::ssize(next) >= after.rules.runLength) {
            score += worthOf(next) * ++runs;
            eraseGems(gems, first, next.size());
            first = 0;
            continue;
        }
        first += next.size();
    }
}

std::string Replay::colour() const {
    std::set<GemType> colours;
    for (const Gem& gem : block) {
        if (!isWildcard(gem)) colours.insert(gem.getType());
    }
    if (colours.empty()) return "wild";
    return colours.size() > 1 ? "mixed" : std::string(nameOf(*colours.begin()));
}

GemTrial::GemTrial(const PlainTable& table, GemType colour, std::size_t row) {
    double sum = 0;
    for (int points = 0; points <= 50; points += 5) {
        std::vector<Replay> best = replaysIn(table, {colour, points}, row);
        const int most = std::ranges::max_element(best, {}, &Replay::gain)->gain;
        std::erase_if(best, [most](const Replay& replay) { return replay.gain < most; });
        sum += std::max(most, 0);
        alwaysCascades =
            alwaysCascades && std::ranges::max_element(best, {}, &Replay::runs)->runs > 1;
        std::erase_if(splitColours, [&](const std::string& name) {
            return std::ranges::none_of(best, [&](const Replay& replay) {
                return replay.splits && replay.colour() == name;
            });
        });
    }
    average = static_cast<int>(std::lround(sum / 11));
}

double shareThatWinsAtOnce(const PlainTable& table) {
    const auto wins = [](const Replay& move) {
        return move.after.isOver() && move.after.lead() > 0;
    };
    double share = 0;
    forEachDeal(table.rules, [&](const Gem& piece, int weight) {
        if (std::ranges::any_of(replaysIn(table, piece, 0), wins) ||
            std::ranges::any_of(replaysIn(table, piece, 1), wins))
            share += weight;
    });
    return share / 3300;
}

double recomputedChance(const RowPosition& position, RowMove move) {
    if (const Replay replay(position, move); replay.after.isOver())
        return Chance::ofFinalLead(replay.after.lead()).fraction();
    CompactPosition after = compact(position).after(move);
    std::int64_t sum = 0;
    forEachDeal(position.rules, [&](const Gem& piece, int weight) {
        after.hand = piece;
        const RatedMove reply = Evaluator(networkFor(position.rules.name), after).best();
        sum += std::int64_t{weight} * reply.chance.millionths;
    });
    return Chance{static_cast<int>(sum / 3300)}.opposite().fraction();
}

} // namespace gemline::test
