#include "core/standing/Statistics.hpp"

#include "core/standing/DailyStanding.hpp"
#include "core/standing/JourneyStanding.hpp"

#include <set>

namespace gemline {

Statistics::Statistics(const Records& records) {
    std::map<GameId, const ScoreRecord*> lastEndings;
    for (const ScoreRecord& game : records.scores) {
        lastEndings[game.id] = &game;
        addBests(game);
    }
    for (const auto& [id, game] : lastEndings) addTotals(*game);
    addDuels(records);
    addDailies(records);
    const JourneyStanding journey(records);
    raise(Statistic::JourneyLevels, journey.levelsWon());
    raise(Statistic::JourneyStars, journey.stars());
    raise(Statistic::Puzzles, std::ssize(records.puzzles));
}

void Statistics::raise(Statistic statistic, std::int64_t value) {
    values_[statistic] = std::max(values_[statistic], value);
}

void Statistics::addTotals(const ScoreRecord& game) {
    using enum Statistic;
    ++values_[GridGames];
    values_[GridMoves] += game.moves;
    // 1.0.0 did not count gems, but each of its moves cleared three at least.
    values_[GemsCleared] += std::max(game.gems, std::int64_t{3} * game.moves);
    values_[Flames] += game.feats.made.flame;
    values_[Stars] += game.feats.made.star;
    values_[Prisms] += game.feats.made.prism;
    values_[Novas] += game.feats.made.nova;
}

void Statistics::addBests(const ScoreRecord& game) {
    using enum Statistic;
    const auto isStandard = [&](Mode mode) {
        return game.variant == Variant{mode} && !game.assisted;
    };
    raise(LongestCascadeOnAnyBoard, game.feats.longestCascade);
    raise(BestMoveOnAnyBoard, game.feats.bestMove);
    if (game.variant.colours == mostColours) {
        raise(LongestCascade, game.feats.longestCascade);
        raise(BestMove, game.feats.bestMove);
        raise(ClassicStage, game.stage);
    }
    if (isStandard(Mode::Classic)) raise(ClassicScore, game.score);
    if (isStandard(Mode::Timed)) raise(TimedScore, game.score);
    if (rulesOf(game.variant.mode).end.isEndless()) raise(ZenMoves, game.moves);
}

void Statistics::addDuels(const Records& records) {
    using enum Statistic;
    constexpr auto rivals =
        std::to_array<Entry<Opponent, Statistic>>({{Opponent::Easy, EasyWins},
                                                   {Opponent::Greedy, GreedyWins},
                                                   {Opponent::Sharp, SharpWins},
                                                   {Opponent::Expert, ExpertWins}});
    std::set<GameId> games;
    std::set<RuleSet> ruleSets;
    for (const DuelRecord& duel : records.duels) {
        games.insert(duel.id);
        raise(LongestBlock, duel.longestBlock);
        raise(DeepestCut, duel.deepestCut);
        if (duel.result != Result::Win) continue;
        ++values_[DuelsWon];
        ruleSets.insert(duel.rules);
        if (!duel.assisted) ++values_[lookUp(rivals, duel.opponent)];
    }
    raise(TacticsStreak, records.tactics.longestStreak);
    raise(Duels, std::ssize(games));
    raise(RuleSetsWon, std::ssize(ruleSets));
}

void Statistics::addDailies(const Records& records) {
    const DailyStanding daily(records);
    raise(Statistic::Dailies, std::ssize(daily.attempts()));
    raise(Statistic::DailyStreak, daily.longestStreak());
    for (const auto& [day, attempt] : daily.attempts()) {
        if (daily.medalOn(day) == Medal::Gold) ++values_[Statistic::DailyGolds];
    }
}

} // namespace gemline
