#include "words/Labels.hpp"

#include "core/grid/session/Challenge.hpp"
#include "core/grid/session/Journey.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

bool isGenerated(const LevelCard& card) {
    return card.name.starts_with("expedition-") || card.name.starts_with("day-");
}

/// By its words, not its name, which a player's own level may share.
std::string levelText(const LevelCard& card, std::string LevelCard::* field,
                      std::string_view context) {
    const int number = journeyNumberOf(card.name);
    const bool isOurs = number > 0 && journeyLevel(number).card.*field == card.*field;
    return isOurs || isGenerated(card) ? translatedContent(context, card.*field) : card.*field;
}

} // namespace

std::string labelOf(GameKind kind) {
    // TRANSLATORS: The two games' names. Keep them short: they head the title's cards.
    return kind == GameKind::Row ? trc("game", "Gem Row") : trc("game", "Gem Grid");
}

std::string labelOf(Mode mode) {
    constexpr auto labels =
        std::to_array<Entry<Mode, Message>>({{Mode::Journey, msgc("mode", "Journey")},
                                             {Mode::Expedition, msgc("mode", "Expedition")},
                                             {Mode::DailyLevel, msgc("mode", "Level of the day")},
                                             {Mode::Mine, msgc("mode", "The Mine")},
                                             {Mode::Classic, msgc("mode", "Classic")},
                                             {Mode::Daily, msgc("mode", "Daily")},
                                             {Mode::Zen, msgc("mode", "Zen")},
                                             {Mode::Timed, msgc("mode", "Timed")},
                                             {Mode::Puzzle, msgc("mode", "Puzzle")}});
    static_assert(labels.size() == modeTable.size());
    return tr(lookUp(labels, mode));
}

std::string labelOfVersus() {
    // TRANSLATORS: The name of Gem Grid's mode for two players.
    return trc("mode", "Versus");
}

std::string labelOfWorkshop() {
    // TRANSLATORS: The name of the level editor.
    return trc("mode", "Workshop");
}

std::string labelOf(RuleSet rules) {
    switch (rules) {
    case RuleSet::Arcade: return trc("rules of Gem Row", "Arcade");
    case RuleSet::Runs: return trc("rules of Gem Row", "Runs");
    case RuleSet::Classic: break;
    }
    return trc("rules of Gem Row", "Classic");
}

std::string labelOf(Opponent opponent) {
    switch (opponent) {
    case Opponent::Greedy: return trc("strength of a rival", "Greedy");
    case Opponent::Sharp: return trc("strength of a rival", "Sharp");
    case Opponent::Expert: return trc("strength of a rival", "Expert");
    case Opponent::Easy: break;
    }
    return trc("strength of a rival", "Easy");
}

std::string labelOf(const Variant& variant) {
    const std::string extra = variant.specials ? "" : tr("no special gems");
    return factsOf({variant.ownBoard ? tr("Own board") : "",
                    fmt::format("{}×{}", variant.size.height, variant.size.width),
                    trn("{count} colour", "{count} colours", variant.colours),
                    variant.plain ? trc("preset", "Plain") : extra});
}

std::string labelOfLevel(Mode mode, int number) {
    return tr(rulesOf(mode).generatesLevels() ? msg("Expedition {number}") : msg("Level {number}"),
              {{"number", number}});
}

std::string labelOfGame(const GridSession& game) {
    switch (game.source()) {
    case BoardSource::Level:
        return game.journeyNumber() > 0 ? labelOfLevel(game.mode, game.journeyNumber())
                                        : tr("Own level");
    case BoardSource::Trail: return labelOfLevel(game.mode, game.levelNumber());
    case BoardSource::PuzzleBook: return tr("Puzzle {number}", {{"number", game.puzzle}});
    case BoardSource::Date: return game.day() ? labelOf(game.mode) : tr("Practice");
    case BoardSource::DatedLevel:
    case BoardSource::Shaft:
    case BoardSource::Dealt: break;
    }
    return game.plain ? trc("preset", "Plain") : labelOf(game.mode);
}

std::string labelOf(const GameSummary& game) {
    if (game.mode == ownLevelModeName) return tr("Own level");
    if (game.kind == GameKind::Row)
        return labelOf(fromName<RuleSet>(game.mode).value_or(RuleSet::Classic));
    // TRANSLATORS: A noun: a friend's score to beat.
    if (game.mode == challengeModeName) return tr("Challenge");
    if (game.mode == versusName) return labelOfVersus();
    const Mode mode = fromName<Mode>(game.mode).value_or(Mode::Classic);
    if (game.level > 0) return labelOfLevel(mode, game.level);
    if (rulesOf(mode).source != BoardSource::Date) return labelOf(mode);
    const auto day = Date::fromNumber(game.seed);
    if (!day) return tr("Practice");
    return day == today() ? labelOf(mode) : tr("An earlier Daily");
}

std::string titleOfLevel(const LevelCard& card) {
    return levelText(card, &LevelCard::title, "level title");
}

std::string lessonOfLevel(const LevelCard& card) {
    return levelText(card, &LevelCard::lesson, "level lesson");
}

std::string titleOf(const StarReward& reward) {
    return translatedContent("reward", reward.title);
}

std::string titleOf(const Badge& badge) {
    return translatedContent("badge title", badge.title);
}

std::string taskOf(const Badge& badge) {
    return translatedContent("badge task", badge.task);
}

std::string scoreIn(Mode mode, std::int64_t score) {
    // TRANSLATORS: A depth in metres.
    return rulesOf(mode).source == BoardSource::Shaft ? tr("{depth} m", {{"depth", score}})
                                                      : grouped(score);
}

std::string countOfMoves(std::int64_t moves) {
    return trn("{count} move", "{count} moves", moves);
}

std::string countOfStars(int stars) {
    return trn("{count} star", "{count} stars", stars);
}

std::string streakOf(int days) {
    return trn("{count} day in a row", "{count} days in a row", days);
}

std::string assistedMark(bool isAssisted) {
    // TRANSLATORS: It marks a game in which a hint or an undo was used.
    return isAssisted ? tr("assisted") : "";
}

} // namespace gemline
