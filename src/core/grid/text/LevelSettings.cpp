#include "core/grid/text/LevelSettings.hpp"

#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/NumberText.hpp"
#include "core/grid/text/SettingText.hpp"
#include "core/grid/text/StarsText.hpp"
#include "core/grid/text/WorldNames.hpp"
#include "core/util/Range.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace gemline {
namespace {

constexpr std::string_view valuePadding = " \t,;\":=";

struct Setting {
    std::string_view key;
    std::string value; ///< In plain punctuation, and without a comment.
    std::string text;  ///< The value with the quotes, punctuation and slashes that belong to it.
    int line;
};

/// One for each line to write.
using SettingValues = std::vector<std::string>;

std::string fitToShow(std::string_view text, std::string_view key) {
    std::string shown = printable(trimmed(text, " "));
    if (characterCount(shown) <= longestSettingText) return shown;
    throw std::invalid_argument(
        fmt::format("{} is longer than {} characters", key, longestSettingText));
}

template <std::string LevelCard::* Field>
void readText(const Setting& setting, LevelDraft& draft) {
    draft.card.*Field = fitToShow(setting.text, setting.key);
}

/// An unknown world is no error, since a later release may have it.
void readWorld(const Setting& setting, LevelDraft& draft) {
    const std::string& world = draft.card.world = lowerCase(fitToShow(setting.value, setting.key));
    if (world.empty() || std::ranges::count(levelWorldNames(), world) > 0) return;
    draft.warnings.push_back({setting.line, LevelWarning::Kind::UnknownWorld,
                              fmt::format("{} is not a world. Use {}", excerpt(world),
                                          joinedChoices(levelWorldNames()))});
}

template <std::string LevelCard::* Field>
SettingValues writeText(const Level& level) {
    if ((level.card.*Field).empty()) return {};
    return {quotedIfNeeded(level.card.*Field)};
}

void readMoveLimit(const Setting& setting, LevelDraft& draft) {
    draft.rules.moveLimit = wholeNumberIn(setting.value, levelMoveLimits, setting.key);
}

/// Each once, in the order in which they are named.
std::string lettersOfColoursIn(const std::string& names) {
    std::string letters;
    std::string_view rest = names;
    for (std::string_view word; !(word = takeWord(rest, valuePadding)).empty();) {
        const auto colour =
            std::ranges::find(colourNames, word, &Entry<char, std::string_view>::value);
        if (word == "and") continue;
        if (colour == colourNames.end()) {
            throw std::invalid_argument(
                fmt::format("{} is not a colour. Use a number from 4 to 7, or name red, green, "
                            "blue, yellow, orange, purple or white",
                            excerpt(word)));
        }
        if (letters.find(colour->key) != std::string::npos)
            throw std::invalid_argument(fmt::format("{} is named twice", word));
        letters += colour->key;
    }
    return letters;
}

void readColours(const Setting& setting, LevelDraft& draft) {
    GridRules& rules = draft.rules;
    if (setting.value.empty() || setting.value.find_first_of(decimalDigits) != std::string::npos) {
        rules.colours = wholeNumberIn(setting.value, {fewestColours, mostColours}, setting.key);
        return;
    }
    const std::string letters = lettersOfColoursIn(lowerCase(setting.value));
    rules.colours = static_cast<int>(letters.size());
    rules.colourOrder = colourOrderStartingWith(letters);
    if (rules.colours < fewestColours)
        throw std::invalid_argument(fmt::format("A level has at least {} colours", fewestColours));
}

SettingValues writeColours(const Level& level) {
    if (level.rules.colourOrder == usualColourOrder) return {std::to_string(level.rules.colours)};
    std::vector<std::string> names;
    const Colours colours = level.rules.coloursInPlay();
    for (const char letter : colours.letters()) names.emplace_back(lookUp(colourNames, letter));
    return {joinedChoices(names, " ", " ")};
}

SettingValues writeMoveLimit(const Level& level) {
    return {std::to_string(level.rules.moveLimit)};
}

void readGoal(const Setting& setting, LevelDraft& draft) {
    const Goal goal = parseGoal(setting.value);
    Goals& goals = draft.rules.goals;
    if (goals.size() == Goals::most) throw std::invalid_argument("A level has at most three goals");
    if (goals.about(goal.subject) != nullptr)
        throw std::invalid_argument("This goal is given twice");
    goals.add(goal);
}

SettingValues writeGoals(const Level& level) {
    SettingValues goals;
    for (const Goal& goal : level.rules.goals) goals.push_back(toString(goal));
    return goals;
}

void readStars(const Setting& setting, LevelDraft& draft) {
    const auto [scores, mayBeOneNumber] = parseStars(setting.value);
    draft.rules.stars = scores;
    if (!mayBeOneNumber) return;
    draft.warnings.push_back(
        {setting.line, LevelWarning::Kind::DoubtfulStars,
         fmt::format("{0} is read as two scores, {1} and {2}. If that is meant, write {1}, {2}",
                     excerpt(setting.value), scores.two, scores.three)});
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
    {"author", readText<&LevelCard::author>, writeText<&LevelCard::author>},
    {"world", readWorld, writeText<&LevelCard::world>},
    {"lesson", readText<&LevelCard::lesson>, writeText<&LevelCard::lesson>},
    {.name = "moves", .read = readMoveLimit, .write = writeMoveLimit, .example = "20"},
    {.name = "colours", .read = readColours, .write = writeColours, .otherSpelling = "colors"},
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

/// A known key could not be cells, so it needs no colon.
const SettingKey* takeKey(std::string_view& line) {
    return keySpelled(lowerCase(takeWord(line, valuePadding)));
}

/// In a spreadsheet's line a comma outside quotes ends a cell. A space after it keeps it from
/// passing for a thousands separator.
std::string valueIn(std::string_view afterKey) {
    const bool commasEndCells = afterKey.starts_with(',') && !afterKey.starts_with(", ") &&
                                afterKey.find('"') == std::string_view::npos;
    std::string value;
    for (const char symbol : trimmed(afterKey, valuePadding)) {
        value += symbol;
        if (commasEndCells && symbol == ',') value += ' ';
    }
    return value;
}

} // namespace

std::string choiceOfSettings() {
    std::vector<std::string> names(settingKeys.size());
    std::ranges::transform(settingKeys, names.begin(), &SettingKey::name);
    return joinedChoices(names, ", ", ", ");
}

bool isSetting(std::string_view line) {
    return takeKey(line) != nullptr;
}

bool isRequiredSetting(std::string_view line) {
    const SettingKey* key = takeKey(line);
    return key != nullptr && key->example;
}

bool readSetting(std::string_view line, LevelCursor& cursor, LevelDraft& draft) {
    const SettingKey* key = takeKey(line);
    if (key == nullptr) return false;
    if (!key->mayRepeat && !draft.linesOf(key->name).empty())
        throw std::invalid_argument(fmt::format("{} is given twice", key->name));
    const int number = cursor.place().line;
    draft.settings.push_back({key->name, number});
    cursor.pointAt(trimmed(line, valuePadding));
    key->read({key->name, valueIn(line),
               settingTextIn(cursor.writtenLine(), cursor.writtenOffsetOf(line)), number},
              draft);
    return true;
}

void requireSettings(const LevelDraft& draft) {
    std::vector<std::string> lacking;
    for (const SettingKey& key : settingKeys) {
        if (key.example && draft.linesOf(key.name).empty())
            lacking.push_back(fmt::format("a line such as {}: {}", key.name, *key.example));
    }
    if (lacking.empty()) return;
    if (draft.rows.empty()) lacking.emplace_back("a board");
    throw std::invalid_argument("The level needs " + joinedChoices(lacking, ", ", ", and "));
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
