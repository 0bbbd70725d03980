#include "core/standing/NextTactic.hpp"

#include "core/row/RowText.hpp"

#include <array>
#include <utility>
#include <variant>
#include <vector>

namespace gemline {
namespace {

constexpr int skillOfALevel = (tacticSkills.most + 1) / tacticLevels.most;
/// The skill comes to rest where two tactics in three are solved.
constexpr int skillForASolution = 25;
constexpr int skillForAMiss = -50;

Fingerprint fingerprintOfTactic(const RowPosition& position) {
    return fingerprintOf(toString(position));
}

using ThemeRound = std::array<TacticTheme, 5>;

/// No rule of thumb may work in more than two tactics of a round.
ThemeRound roundOfLevel(int level) {
    using enum TacticTheme;
    constexpr auto rounds = std::to_array<ThemeRound>({
        {PatientBuild, PatientBreak, GreedyBuild, GreedyBreak, Subtle},
        {PatientBuild, PatientBreak, Hidden, GreedyBreak, Subtle},
        {PatientBuild, PatientBreak, Hidden, Hidden, Subtle},
    });
    return rounds.at(static_cast<std::size_t>(level - tacticLevels.least));
}

/// The first round keeps its hardest for last, and the others are shuffled.
TacticTheme nextThemeFor(const TacticsRecord& record) {
    ThemeRound themes = roundOfLevel(tacticLevelOf(record));
    const auto place = static_cast<std::size_t>(record.tried);
    if (place < themes.size()) return themes.at(place);
    Random random(place / themes.size());
    for (std::size_t left = themes.size(); left > 1; --left)
        std::swap(themes.at(left - 1),
                  themes.at(static_cast<std::size_t>(random.below(static_cast<int>(left)))));
    return themes.at(place % themes.size());
}

void addOwnMoves(std::vector<PlayedMove>& moves, const RowSession& game,
                 const TacticsRecord& record) {
    RowGame replay = game.history.start();
    for (std::size_t move = 0; move < game.history.played(); ++move) {
        const RowPosition& position = replay.position();
        if (position.mover == ownSeatIn(game) &&
            !record.corrected.contains(fingerprintOfTactic(position)))
            moves.push_back({position, game.history.moves()[move]});
        game.history.replay(move, replay);
    }
}

/// Of the latest games under these rules, the newest first, but for mistakes since corrected.
std::vector<PlayedMove> ownMovesIn(const Records& records, RuleSet rules) {
    int gamesLeft = 10;
    std::vector<PlayedMove> moves;
    for (auto duel = records.duels.rbegin(); duel != records.duels.rend() && gamesLeft > 0;
         ++duel) {
        if (duel->kind != duelKindOf(rulesFor(rules))) continue;
        --gamesLeft;
        if (const auto game = replayOf(*duel))
            addOwnMoves(moves, std::get<RowSession>(*game), records.tactics);
    }
    return moves;
}

} // namespace

int tacticLevelOf(const TacticsRecord& record) {
    return tacticLevels.least + record.skill / skillOfALevel;
}

Steps<Tactic> nextTactic(const Records& records, RuleSet rules) {
    const TacticsRecord& record = records.tactics;
    return tacticInSteps(static_cast<Seed>(record.tried) + 1,
                         {rules, tacticLevelOf(record), nextThemeFor(record)},
                         ownMovesIn(records, rules));
}

TacticsRecord afterTactic(TacticsRecord record, const Tactic& tactic, bool isSolved) {
    record.enter(isSolved);
    if (!tactic.isOwnMistake) {
        record.skill =
            tacticSkills.clamp(record.skill + (isSolved ? skillForASolution : skillForAMiss));
    } else if (isSolved) {
        record.corrected.insert(fingerprintOfTactic(tactic.position));
    }
    return record;
}

} // namespace gemline
