#include "core/grid/generator/Audition.hpp"

#include "core/grid/generator/BoardFeatures.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gemline::generator {
namespace {

struct AuditionRound {
    Tester tester;
    PlaytestReports Evidence::* reports;
    Range<std::size_t> games; ///< In those reports by its end. More are played only if in doubt.
    int doubt; ///< The excess of a flaw that may be hidden until this round has been played.
};

constexpr auto auditionRounds = std::to_array<AuditionRound>({
    {Tester::Casual, &Evidence::patient, {20, 20}, 100},
    {Tester::Casual, &Evidence::patient, {100, 100}, 16},
    {Tester::Random, &Evidence::random, {50, 50}, 8},
    {Tester::HastyHint, &Evidence::hinted, {10, 48}, 6},
    {Tester::Casual, &Evidence::casual, {20, 20}, 0},
});

/// Wald's sequential test of 87% of wins against 72%, in which a loss weighs as four wins.
bool isInDoubt(const PlaytestReports& games) {
    constexpr Range<int> undecided{-5, 19};
    int lead = 0;
    for (const PlaytestReport& game : games) lead += game.isWon ? 1 : -4;
    return undecided.contains(lead);
}

/// Belts add waves to every move, and portals add passes to every fall.
Work workOfATry(const Board& board) {
    const BoardFeatures features = featuresOn(board);
    const Work cells = board.size().cells();
    if (features.include({BoardFeature::Belt})) return cells * 5 / 2;
    return features.include({BoardFeature::Portal}) ? cells * 3 / 2 : cells;
}

Level forPatientPlay(Level level) {
    level.rules.moveLimit = generatedMoveLimits.most;
    level.rules.finale = false; // It would sweep away terrain that the player never touched.
    return level;
}

/// A fuse that showed more moves than the level has would promise time that is not there.
Level limitedTo(int moves, Level level) {
    level.rules.moveLimit = moves;
    level.layout.size().forEachCell([&](Cell cell) {
        Tile tile = level.layout.at(cell);
        tile.fuse = std::min(tile.fuse, static_cast<std::uint8_t>(moves));
        level.layout.put(cell, tile);
    });
    return level;
}

} // namespace

Audition::Audition(Level level, int targetPercent, Seed seed)
    : candidate_(std::move(level)), level_(candidate_), targetPercent_(targetPercent),
      workATry_(workOfATry(level_.layout)), seeds_(seed) {}

bool Audition::isComplete() const {
    return round_ == auditionRounds.size();
}

Work Audition::playMove() {
    if (!game_) startGame();
    const Work work = workATry_ * game_->playMove();
    if (game_->isOver()) endGame();
    return work;
}

int Audition::doubt() const {
    const int unseen = round_ < auditionRounds.size() ? auditionRounds.at(round_).doubt : 0;
    return unseen + (flaw_ ? flaw_->excess : 0);
}

void Audition::startGame() {
    const AuditionRound& round = auditionRounds.at(round_);
    game_.emplace(round.reports == &Evidence::patient ? forPatientPlay(candidate_) : level_,
                  round.tester, seeds_.next());
}

void Audition::endGame() {
    const AuditionRound& round = auditionRounds.at(round_);
    PlaytestReports& reports = evidence_.*round.reports;
    reports.push_back(game_->report());
    game_.reset();
    const bool wantsMore = !isHurried_ && reports.size() < round.games.most && isInDoubt(reports);
    if (reports.size() < round.games.least || wantsMore) return;

    ++round_;
    level_ = limitedTo(moveLimitFor(targetPercent_, evidence_), candidate_);
    flaw_ = worstFlawOf(level_, targetPercent_, evidence_);
    if (isComplete()) level_.rules.stars = starScoresFrom(evidence_);
}

} // namespace gemline::generator
