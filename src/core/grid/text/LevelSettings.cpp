#include "core/grid/text/LevelSettings.hpp"

#include "core/grid/text/SettingText.hpp"
#include "core/util/Range.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

constexpr std::string_view valuePadding = " \t,;\":=";
constexpr Range<int> levelMoveLimits{1, 999};
constexpr int longestText = 160;

struct Setting {
    std::string_view key;
    std::string_view value;
    std::string text; ///< The value with the quotes and punctuation that belong to it.
};

/// One for each line to write.
using SettingValues = std::vector<std::string>;

int numberIn(std::string_view word, Range<int> range, std::string_view key) {
    const auto number = parseInteger<int>(word);
    if (number && range.contains(*number)) return *number;
    throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}. Saw {}", key,
                                            range.least, range.most, excerpt(word)));
}

template <std::string LevelCard::* Field>
void readText(const Setting& setting, LevelDraft& draft) {
    draft.card.*Field = printable(setting.text);
    if (characterCount(draft.card.*Field) <= longestText) return;
    throw std::invalid_argument(
        fmt::format("{} is longer than {} characters", setting.key, longestText));
}

template <std::string LevelCard::* Field>
SettingValues writeText(const Level& level) {
    if ((level.card.*Field).empty()) return {};
    return {quotedIfNeeded(level.card.*Field)};
}

void readMoveLimit(const Setting& setting, LevelDraft& draft) {
    draft.rules.moveLimit = numberIn(setting.value, levelMoveLimits, setting.key);
}

void readColours(const Setting& setting, LevelDraft& draft) {
    draft.rules.colours = numberIn(setting.value, {fewestColours, mostColours}, setting.key);
}

template <int GridRules::* Field>
SettingValues writeNumber(const Level& level) {
    return {std::to_string(level.rules.*Field)};
}

void readGoal(const Setting& setting, LevelDraft& draft) {
    const Goal goal = parseGoal(setting.value);
    Goals& goals = draft.rules.goals;
    if (goals.size() == Goals::most) throw std::invalid_argument("A level has at most three goals");
    if (std::ranges::count(goals, goal.subject, &Goal::subject) > 0)
        throw std::invalid_argument("This goal is given twice");
    goals.add(goal);
}

SettingValues writeGoals(const Level& level) {
    SettingValues goals;
    for (const Goal& goal : level.rules.goals) goals.push_back(toString(goal));
    return goals;
}

void readStars(const Setting& setting, LevelDraft& draft) {
    std::string_view rest = setting.value;
    StarScores& stars = draft.rules.stars;
    stars.two =
        numberIn(takeWord(rest, valuePadding), {0, StarScores::most}, "The score for two stars");
    stars.three = numberIn(trimmed(rest, valuePadding), {stars.two, StarScores::most},
                           "The score for three stars");
}

SettingValues writeStars(const Level& level) {
    return {fmt::format("{} {}", level.rules.stars.two, level.rules.stars.three)};
}

struct SettingKey {
    std::string_view name;
    void (*read)(const Setting&, LevelDraft&);
    SettingValues (*write)(const Level&);
    std::optional<std::string_view> example{}; ///< Only a required setting has one.
    std::optional<std::string_view> otherSpelling{};
    bool mayRepeat = false;
};

/// In the order in which they are written.
constexpr auto settingKeys = std::to_array<SettingKey>({
    {"name", readText<&LevelCard::name>, writeText<&LevelCard::name>},
    {"title", readText<&LevelCard::title>, writeText<&LevelCard::title>},
    {"world", readText<&LevelCard::world>, writeText<&LevelCard::world>},
    {"lesson", readText<&LevelCard::lesson>, writeText<&LevelCard::lesson>},
    {.name = "moves",
     .read = readMoveLimit,
     .write = writeNumber<&GridRules::moveLimit>,
     .example = "20"},
    {.name = "colours",
     .read = readColours,
     .write = writeNumber<&GridRules::colours>,
     .otherSpelling = "colors"},
    {.name = goalKey,
     .read = readGoal,
     .write = writeGoals,
     .example = "red 20",
     .otherSpelling = "goals",
     .mayRepeat = true},
    {"stars", readStars, writeStars},
});

/// Null for any other word.
const SettingKey* keySpelled(std::string_view word) {
    for (const SettingKey& key : settingKeys) {
        if (word == key.name || word == key.otherSpelling) return &key;
    }
    return nullptr;
}

/// A known key could not be cells, so it needs no colon. Any other word with one is a mistake.
void refuseIfMeantAsKey(std::string_view word, std::string_view rest) {
    const bool isLetters =
        word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    if (!isLetters || !trimmed(rest).starts_with(':')) return;
    std::vector<std::string> names(settingKeys.size());
    std::ranges::transform(settingKeys, names.begin(), &SettingKey::name);
    throw std::invalid_argument(fmt::format("{} is not a setting. Use {}", excerpt(word),
                                            joinedChoices(names, ", ", ", ")));
}

} // namespace

bool isRequiredSetting(std::string_view line) {
    line = line.substr(0, longestText);
    const SettingKey* key = keySpelled(lowerCase(takeWord(line, valuePadding)));
    return key != nullptr && key->example;
}

bool readSetting(std::string_view line, LevelCursor& cursor, LevelDraft& draft) {
    std::string_view rest = line;
    const std::string word = lowerCase(takeWord(rest, valuePadding));
    const SettingKey* key = keySpelled(word);
    if (key == nullptr) {
        refuseIfMeantAsKey(word, rest);
        return false;
    }
    if (!key->mayRepeat && !draft.linesOf(key->name).empty())
        throw std::invalid_argument(fmt::format("{} is given twice", key->name));
    draft.settings.push_back({key->name, cursor.place().line});
    const std::string_view value = trimmed(rest, valuePadding);
    cursor.pointAt(value);
    key->read({key->name, value, settingTextIn(line, line.size() - rest.size())}, draft);
    return true;
}

void requireSettings(const LevelDraft& draft) {
    for (const SettingKey& key : settingKeys) {
        if (!key.example || !draft.linesOf(key.name).empty()) continue;
        throw std::invalid_argument(
            fmt::format("The level needs a line such as {}: {}", key.name, *key.example));
    }
}

std::string settingLinesOf(const Level& level) {
    std::string lines;
    for (const SettingKey& key : settingKeys) {
        for (const std::string& value : key.write(level))
            lines += fmt::format("{}: {}\n", key.name, value);
    }
    return lines;
}

} // namespace gemline
