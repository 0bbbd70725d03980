#include "core/grid/workshop/Assessment.hpp"

#include "core/grid/search/LevelPlayers.hpp"
#include "core/grid/search/Suggestions.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

struct Band {
    Difficulty difficulty;
    int leastPercent;
    int targetPercent;
};

constexpr auto difficultyBands = std::to_array<Band>({{Difficulty::Easy, 78, 90},
                                                      {Difficulty::Medium, 52, 65},
                                                      {Difficulty::Hard, 28, 40},
                                                      {Difficulty::Fiendish, 0, 16}});

/// A bot's part in a trial. Work is counted in cells a move, and more where cascades are long.
struct BotPart {
    BotResults Assessment::* results;
    Swap (*choose)(const GridPosition&, Random&);
    int games;
    int workAMove; ///< For each cell.
    std::int64_t work;
};

constexpr int workBetweenPauses = 1500;
constexpr int workAGem = 4;
constexpr BotPart casualPart{&Assessment::casual, casualMove, 64, 1, 200'000};
constexpr BotPart randomPart{
    &Assessment::random,
    [](const GridPosition& at, Random& random) { return randomSwap(at.legalMoves(), random); }, 40,
    1, 120'000};
constexpr BotPart hintPart{
    &Assessment::hint, [](const GridPosition& at, Random& /*random*/) { return bestForGoals(at); },
    6, 16, 230'000};

constexpr BotPart scaled(BotPart part, int times) {
    part.games *= times;
    part.work *= times;
    return part;
}

/// Plays each bot's games in turn, until they are done or its work is spent.
class BotTrial {
public:
    BotTrial(Level level, std::vector<BotPart> parts)
        : level_(std::move(level)), parts_(std::move(parts)),
          found_{HeatMap(level_.layout.size())} {}

    std::optional<Assessment> operator()() {
        for (std::int64_t work = 0; work < workBetweenPauses && part_ < parts_.size();)
            work += playAMove();
        return part_ == parts_.size() ? std::optional(found_) : std::nullopt;
    }

private:
    /// @returns its work.
    std::int64_t playAMove() {
        BotPart& part = parts_[part_];
        BotResults& results = found_.*part.results;
        if (!game_) game_ = level_.deal(static_cast<std::uint64_t>(results.games) + 1);
        const GridPosition& position = game_->position();
        const std::int64_t gemsBefore = position.progress.gemsCleared;
        const GridTurn turn = game_->play(part.choose(position, random_));
        const bool isCasual = part.results == &Assessment::casual;
        if (isCasual) found_.heat.noteTurn(turn, position);
        const std::int64_t gems =
            position.progress.hasWon ? 0 : position.progress.gemsCleared - gemsBefore;
        const std::int64_t work =
            part.workAMove * (position.board.size().cells() + workAGem * gems);
        part.work -= work;
        if (position.isOver()) endGame(results, isCasual);
        if (results.games == part.games || part.work <= 0) {
            game_.reset();
            ++part_;
        }
        return work;
    }

    void endGame(BotResults& results, bool isCasual) {
        const Progress& progress = game_->position().progress;
        if (isCasual) found_.heat.noteEnd(game_->position());
        ++results.games;
        if (progress.hasWon) {
            results.scoresOfWins.push_back(progress.score);
            results.movesOfWins.push_back(progress.moves);
        }
        game_.reset();
    }

    Level level_;
    std::vector<BotPart> parts_;
    std::size_t part_ = 0;
    std::optional<GridGame> game_;
    Random random_{1};
    Assessment found_;
};

/// The casual bot never looks at the limit, so one long game answers for every limit.
Steps<Assessment> patientTrial(Level level) {
    constexpr int patientMoves = 99;
    level.rules.moveLimit = patientMoves;
    level.rules.finale = false;
    return BotTrial(std::move(level), {scaled(casualPart, 4)});
}

Difficulty difficultyAt(int percentWon) {
    return std::ranges::find_if(difficultyBands,
                                [&](Band band) { return percentWon >= band.leastPercent; })
        ->difficulty;
}

int percentWonWithin(int moves, const BotResults& patient) {
    const auto wins =
        std::ranges::count_if(patient.movesOfWins, [moves](int needed) { return needed <= moves; });
    return 100 * static_cast<int>(wins) / patient.games;
}

/// The least limit that wins so often or, if it comes nearer, the one below.
std::optional<Tuning> nearestLimit(int percent, const BotResults& patient) {
    if (patient.games == 0) return std::nullopt;
    const std::optional<int> enough =
        limitThatWins(percent, patient.movesOfWins, static_cast<std::size_t>(patient.games));
    if (!enough) return std::nullopt;
    const int below = percentWonWithin(*enough - 1, patient);
    const bool isBelowNearer =
        below > 0 && percent - below < percentWonWithin(*enough, patient) - percent;
    const int limit = isBelowNearer ? *enough - 1 : *enough;
    return Tuning{.moveLimit = limit, .reached = difficultyAt(percentWonWithin(limit, patient))};
}

} // namespace

std::optional<int> BotResults::percentWon() const {
    if (games == 0) return std::nullopt;
    return (100 * static_cast<int>(scoresOfWins.size()) + games / 2) / games;
}

Difficulty Assessment::difficulty() const {
    // A game so long that none has ended is hard in its own way.
    return difficultyAt(casual.percentWon().value_or(0));
}

Steps<Assessment> assessInSteps(const Level& level, Effort effort) {
    const int times = effort == Effort::Quick ? 1 : 4;
    return BotTrial(
        level, {scaled(casualPart, times), scaled(randomPart, times), scaled(hintPart, times)});
}

/// The stars depend on the limit, since spare moves score, so they take a second trial.
Steps<Tuning> tuneInSteps(const Level& level, Difficulty wanted) {
    const int percent = rowFor(difficultyBands, wanted, &Band::difficulty).targetPercent;
    return [level = level, percent, trial = patientTrial(level),
            tuning = std::optional<Tuning>()]() mutable -> std::optional<Tuning> {
        const std::optional<Assessment> found = trial();
        if (!found) return std::nullopt;
        const BotResults& casual = found->casual;
        if (tuning) {
            const auto& best = found->hint.scoresOfWins.empty() ? casual : found->hint;
            tuning->stars = starsFrom(casual.scoresOfWins, best.scoresOfWins);
            return tuning;
        }
        tuning = nearestLimit(percent, casual);
        if (!tuning) return Tuning{};
        level.rules.moveLimit = tuning->moveLimit.value();
        trial = BotTrial(level, {casualPart, scaled(hintPart, 2)});
        return std::nullopt;
    };
}

} // namespace gemline
