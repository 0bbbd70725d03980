#include "core/storage/ProfileEdits.hpp"

namespace gemline {

/// On a slow or failing disk, only the latest state of a game is worth writing.
void ProfileEdits::add(const Game& game) {
    const bool isSuperseded = !games.empty() && games.back().followsLast && game.followsLast &&
                              idOf(*games.back().session) == idOf(*game.session);
    if (isSuperseded) games.pop_back();
    games.push_back(game);
}

void ProfileEdits::add(const SettingsEdit& edit) {
    settings = settings ? SettingsEdit{settings->before,
                                       withChanges(settings->after, edit.before, edit.after)}
                        : edit;
}

void ProfileEdits::add(const ProfileEdits& later) {
    records.merge(later.records);
    for (const Game& game : later.games) add(game);
    friendGames.merge(later.friendGames);
    damagedGames.insert(damagedGames.end(), later.damagedGames.begin(), later.damagedGames.end());
    if (later.settings) add(*later.settings);
    levels.add(later.levels);
}

} // namespace gemline
