#include "core/standing/Statistics.hpp"

#include <algorithm>
#include <utility>

namespace gemline {

std::optional<Statistic> bestScoreStatisticOf(const Variant& variant) {
    if (variant == Variant{Mode::Classic}) return Statistic::ClassicScore;
    if (rulesOf(variant.mode).source == BoardSource::Shaft) return Statistic::MineDepth;
    if (variant == Variant{Mode::Timed}) return Statistic::TimedScore;
    return std::nullopt;
}

Statistic winsStatisticOf(Opponent opponent) {
    using enum Statistic;
    constexpr auto rivals =
        std::to_array<Entry<Opponent, Statistic>>({{Opponent::Easy, EasyWins},
                                                   {Opponent::Greedy, GreedyWins},
                                                   {Opponent::Sharp, SharpWins},
                                                   {Opponent::Expert, ExpertWins}});
    return lookUp(rivals, opponent);
}

void Statistics::add(const ScoreRecord& game) {
    raise(Statistic::LongestCascadeOnAnyBoard, game.feats.longestCascade);
    raise(Statistic::BestMoveOnAnyBoard, game.feats.bestMove);
    if (game.variant.ownBoard && game.stars > 0)
        addUpTo(Statistic::OwnLevelsWon, counted_[game.id].ownLevelWins, 1);
    if (!game.earnsBadges) return;
    addTotals(game);
    addBests(game);
}

void Statistics::add(const DuelRecord& duel) {
    Counted& counted = counted_[duel.id];
    addUpTo(Statistic::DuelsOfAnyKind, counted.duelsOfAnyKind, duel.gaveUp ? 0 : 1);
    addUpTo(Statistic::DuelsOfAnyKindWon, counted.winsOfAnyKind,
            duel.result == Result::Win ? 1 : 0);
    if (duel.kind == DuelKind::Versus && duel.result == Result::Win)
        addUpTo(Statistic::VersusWins, counted.versusWins, 1);
    if (!duel.opponent) return;
    addUpTo(Statistic::Duels, counted.duels, duel.gaveUp ? 0 : 1);
    addUpTo(Statistic::DuelsWon, counted.wins, duel.result == Result::Win ? 1 : 0);
    if (gameOf(duel.kind) == GameKind::Row) addGemRowAgainst(*duel.opponent, duel);
}

void Statistics::addGemRowAgainst(Opponent rival, const DuelRecord& duel) {
    using enum Statistic;
    raise(LongestBlock, duel.longestBlock);
    raise(DeepestCut, duel.deepestCut);
    if (duel.result != Result::Win) return;
    ruleSetsWon_.insert(duel.kind);
    raise(RuleSetsWon, std::ssize(ruleSetsWon_));
    const Statistic wins = winsStatisticOf(rival);
    if (!duel.assisted) raise(wins, (*this)[wins] + 1);
}

void Statistics::raise(Statistic statistic, std::int64_t value) {
    values_.at(static_cast<std::size_t>(statistic)) = std::max((*this)[statistic], value);
}

void Statistics::addUpTo(Statistic statistic, std::int64_t& counted, std::int64_t value) {
    if (value > counted)
        raise(statistic, (*this)[statistic] + value - std::exchange(counted, value));
}

void Statistics::addTotals(const ScoreRecord& game) {
    using enum Statistic;
    Counted& counted = counted_[game.id];
    addUpTo(GridGames, counted.games, game.gaveUp ? 0 : 1);
    addUpTo(GridMoves, counted.moves, game.moves);
    // 1.0.0 did not count gems, but each of its moves cleared three at least.
    addUpTo(GemsCleared, counted.gems, std::max(game.gems, std::int64_t{3} * game.moves));
    addUpTo(Flames, counted.flames, game.feats.made.flame);
    addUpTo(Stars, counted.stars, game.feats.made.star);
    addUpTo(Prisms, counted.prisms, game.feats.made.prism);
    addUpTo(Novas, counted.novas, game.feats.made.nova);
}

void Statistics::addBests(const ScoreRecord& game) {
    using enum Statistic;
    if (game.variant.colours == mostColours) {
        raise(LongestCascade, game.feats.longestCascade);
        raise(BestMove, game.feats.bestMove);
        raise(ClassicStage, game.stage);
    }
    if (const auto best = bestScoreStatisticOf(game.variant); best && !game.assisted)
        raise(*best, game.score);
    if (rulesOf(game.variant.mode).end.isEndless()) raise(ZenMoves, game.moves);
}

} // namespace gemline
