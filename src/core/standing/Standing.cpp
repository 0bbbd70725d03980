#include "core/standing/Standing.hpp"

namespace gemline {
namespace {

void countIn(DuelTally& tally, const DuelRecord& duel) {
    switch (duel.result) {
    case Result::Loss: ++tally.losses; break;
    case Result::Tie: ++tally.ties; break;
    case Result::Win:
        ++tally.wins;
        tally.assistedWins += duel.assisted ? 1 : 0;
        break;
    }
}

} // namespace

void Standing::catchUp(const Records& records) {
    for (; scoresSeen_ < records.scores.size(); ++scoresSeen_) add(records.scores[scoresSeen_]);
    for (; duelsSeen_ < records.duels.size(); ++duelsSeen_) add(records.duels[duelsSeen_]);
    statistics_.raise(Statistic::Dailies, daily_.daysFinished());
    statistics_.raise(Statistic::DailyStreak, daily_.longestStreak());
    statistics_.raise(Statistic::DailyGolds, daily_.golds());
    statistics_.raise(Statistic::JourneyLevels, journey_.levelsWon());
    statistics_.raise(Statistic::JourneyStars, journey_.stars());
    statistics_.raise(Statistic::Puzzles, std::ssize(records.puzzles));
    statistics_.raise(Statistic::TacticsStreak, records.tactics.longestStreak);
}

DuelTally Standing::tallyAgainst(Opponent opponent, std::optional<RuleSet> rules) const {
    const auto tally = tallies_.find({opponent, rules});
    return tally != tallies_.end() ? tally->second : DuelTally{};
}

void Standing::add(const ScoreRecord& game) {
    daily_.add(game);
    journey_.add(game);
    highScores_.add(game);
    statistics_.add(game);
}

void Standing::add(const DuelRecord& duel) {
    statistics_.add(duel);
    countIn(tallies_[{duel.opponent, duel.rules}], duel);
    countIn(tallies_[{duel.opponent, std::nullopt}], duel);
}

} // namespace gemline
