#include "core/grid/generator/Expedition.hpp"

#include "core/grid/generator/Generator.hpp"
#include "core/grid/generator/Opening.hpp"
#include "core/grid/generator/PatternRota.hpp"
#include "core/grid/text/WorldNames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>
#include <utility>

namespace gemline {
namespace {

using generator::expeditionOpening;
using generator::OpeningLevel;
using generator::patternTurnAt;

// Three rotas of patterns, by their least targets. They have no pattern in common.
constexpr Range<int> gentleRota{55, 100};
constexpr Range<int> middleRota{41, 54};
constexpr Range<int> keenRota{0, 40};

struct TrailBeat {
    int targetPercent;
    const Range<int>* rota;
};

/// Two climbs to a world, each from a breather to a hard level. Neighbours draw on different rotas,
/// and so never share a pattern.
constexpr std::array<TrailBeat, expeditionStopsAWorld> trailRhythm{{
    {78, &gentleRota},
    {60, &keenRota},
    {68, &gentleRota},
    {54, &middleRota},
    {44, &keenRota},
    {75, &gentleRota},
    {64, &middleRota},
    {52, &keenRota},
    {58, &middleRota},
    {40, &keenRota},
}};
constexpr int hardTargetPercent = 45;
constexpr int lessonTargetPercent = 85;
constexpr int dayTargetPercent = 55;

/// The points by which a newcomer's first worlds are easier.
int easingOfLeg(int leg) {
    return std::max(12 - 4 * leg, 0);
}

/// The part of the opening that comes before this level.
std::span<const OpeningLevel> openingBefore(int number) {
    const std::span opening(expeditionOpening());
    return opening.first(std::min(static_cast<std::size_t>(number) - 1, opening.size()));
}

const TrailBeat& beatOf(int number) {
    return trailRhythm.begin()[(number - 1) % expeditionStopsAWorld];
}

/// Null past the opening.
const OpeningLevel* openingLevel(int number) {
    const std::vector<OpeningLevel>& opening = expeditionOpening();
    return number <= std::ssize(opening) ? &opening.begin()[number - 1] : nullptr;
}

bool teachesALesson(int number) {
    const OpeningLevel* scripted = openingLevel(number);
    return scripted != nullptr && !scripted->lesson.empty();
}

/// For a level past the opening, which is a whole number of worlds long.
generator::PatternTurn rotaTurnOf(int number) {
    const int place = number - 1 - static_cast<int>(expeditionOpening().size());
    const Range<int>* rota = beatOf(number).rota;
    const auto turnsAmong = [&](int beats) {
        return static_cast<int>(std::ranges::count(trailRhythm.begin(), trailRhythm.begin() + beats,
                                                   rota, &TrailBeat::rota));
    };
    return patternTurnAt(place / expeditionStopsAWorld * turnsAmong(expeditionStopsAWorld) +
                             turnsAmong(place % expeditionStopsAWorld),
                         *rota);
}

/// After the opening a rota gives the pattern, and nothing is left to teach.
OpeningLevel planOf(int number) {
    const OpeningLevel* scripted = openingLevel(number);
    return scripted != nullptr ? *scripted : OpeningLevel{rotaTurnOf(number).pattern->name};
}

/// Counting a pattern's turns takes it through all its drawings before any comes again.
int turnsBefore(int number, std::string_view pattern) {
    const auto inOpening =
        std::ranges::count(openingBefore(number), pattern, &OpeningLevel::pattern);
    return static_cast<int>(inOpening) +
           (openingLevel(number) != nullptr ? 0 : rotaTurnOf(number).lap);
}

std::string expeditionName(int number) {
    return fmt::format("expedition-{}", number);
}

Steps<Level> withCard(Steps<Level> steps, std::string name, std::string_view lesson) {
    return [steps = std::move(steps), name = std::move(name), lesson = std::string(lesson)] {
        std::optional<Level> level = steps();
        if (!level) return level;
        level->card.name = name;
        level->card.lesson = lesson;
        return level;
    };
}

} // namespace

ExpeditionStop expeditionStop(int number) {
    if (!expeditionNumbers.contains(number)) {
        throw std::out_of_range(
            fmt::format("The Expedition's levels are numbered 1 to {}", expeditionNumbers.most));
    }
    const int leg = (number - 1) / expeditionStopsAWorld;
    const std::vector<std::string>& worlds = levelWorldNames();
    const std::string& world = worlds.begin()[leg % std::ssize(worlds)];
    if (teachesALesson(number)) return {world, lessonTargetPercent, false};
    const int beat = beatOf(number).targetPercent;
    return {world, std::min(beat + easingOfLeg(leg), lessonTargetPercent),
            beat <= hardTargetPercent};
}

LevelOrder expeditionOrder(int number) {
    const ExpeditionStop stop = expeditionStop(number);
    const OpeningLevel plan = planOf(number);
    BoardFeatures known;
    for (const OpeningLevel& earlier : openingBefore(number)) known.add(earlier.taught);
    return {.seed = fingerprintOf(expeditionName(number)),
            .targetPercent = stop.targetPercent,
            .world = stop.world,
            .allowed = teachesALesson(number) ? plan.shown : known,
            .required = plan.taught,
            .pattern = std::string(plan.pattern),
            .drawing = turnsBefore(number, plan.pattern)};
}

Steps<Level> expeditionLevelInSteps(int number) {
    Steps<Level> steps = generateInSteps(expeditionOrder(number));
    return withCard(std::move(steps), expeditionName(number), planOf(number).lesson);
}

Steps<Level> dayLevelInSteps(Date day) {
    const std::string name = fmt::format("day-{}", day.number);
    constexpr Date firstDay{1970'01'01};
    const auto [pattern, lap] = patternTurnAt(std::max(day.daysSince(firstDay), 0), {0, 100});
    const LevelOrder order{.seed = fingerprintOf(name),
                           .targetPercent = std::max(dayTargetPercent, pattern->leastTargetPercent),
                           .pattern = pattern->name,
                           .drawing = lap};
    return withCard(generateInSteps(order), name, "");
}

} // namespace gemline
