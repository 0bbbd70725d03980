#include "core/standing/Standing.hpp"

namespace gemline {

void Standing::catchUp(const Records& records) {
    for (; scoresSeen_ < records.scores.size(); ++scoresSeen_) add(records.scores[scoresSeen_]);
    for (; duelsSeen_ < records.duels.size(); ++duelsSeen_)
        statistics_.add(records.duels[duelsSeen_]);
    duels_.catchUp(records.duels);
    statistics_.raise(Statistic::Dailies, daily_.daysFinished());
    statistics_.raise(Statistic::DailyStreak, daily_.longestStreak());
    statistics_.raise(Statistic::DailyGolds, daily_.golds());
    statistics_.raise(Statistic::JourneyLevels, journey_.levelsWon());
    statistics_.raise(Statistic::JourneyStars, journey_.stars());
    statistics_.raise(Statistic::ExpeditionLevels, expedition_.levelsWon());
    statistics_.raise(Statistic::DailyLevels, daily_.levelsWon());
    statistics_.raise(Statistic::ArenasWon, std::ssize(duels_.arenasWon()));
    statistics_.raise(Statistic::Puzzles, std::ssize(records.puzzles));
    statistics_.raise(Statistic::TacticsStreak, records.tactics.longestStreak);
}

void Standing::add(const ScoreRecord& game) {
    daily_.add(game);
    journey_.add(game);
    if (rulesOf(game.variant.mode).recording == Recording::ExpeditionStars)
        expedition_.add(numberInLevelName(game.variant.level), game);
    highScores_.add(game);
    statistics_.add(game);
}

} // namespace gemline
