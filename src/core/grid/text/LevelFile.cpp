#include "core/grid/text/LevelFile.hpp"

#include "core/grid/rules/Erosion.hpp"
#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/grid/text/SettingText.hpp"

#include <fmt/ranges.h>

#include <set>

namespace gemline {
namespace {

constexpr std::string_view valuePadding = " \t,;\":=";
constexpr auto settingKeys = std::to_array<std::string_view>(
    {"name", "title", "world", "lesson", "moves", "colours", "goal", "stars"});
constexpr int longestText = 160;

struct Setting {
    std::string key;
    std::string_view value;
    std::string text; ///< The value with the quotes and punctuation that belong to it.
};

/// A key is a word of letters that could not be cells, so its colon may be left out.
std::optional<Setting> settingIn(std::string_view line) {
    const std::string_view whole = line;
    std::string key = lowerCase(takeWord(line, valuePadding));
    if (key == "colors") key = "colours";
    if (key == "goals") key = "goal";
    const bool isWord = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
    const bool isKnown = std::ranges::count(settingKeys, key) > 0;
    if (!isKnown && !(isWord && trimmed(line).starts_with(':'))) return std::nullopt;
    return Setting{key, trimmed(line, valuePadding),
                   settingTextIn(whole, whole.size() - line.size())};
}

int numberIn(std::string_view word, Range<int> range, std::string_view key) {
    const auto number = parseInteger<int>(word);
    if (number && range.contains(*number)) return *number;
    throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}. Saw {}", key,
                                            range.least, range.most, excerpt(word)));
}

std::string textIn(const Setting& setting) {
    std::string text = printable(setting.text);
    if (characterCount(text) <= longestText) return text;
    throw std::invalid_argument(
        fmt::format("{} is longer than {} characters", setting.key, longestText));
}

StarScores starsIn(std::string_view text) {
    constexpr int most = StarScores::most;
    const int two = numberIn(takeWord(text, valuePadding), {0, most}, "The score for two stars");
    return {two, numberIn(trimmed(text, valuePadding), {two, most}, "The score for three stars")};
}

class LevelReader {
public:
    LevelReader(std::string_view text, const std::filesystem::path& path)
        : lines_(text, cellSeparators), path_(path) {}

    Level read() {
        while (const auto line = lines_.next()) {
            try {
                readLine(trimmed(line->substr(0, line->find("//")), cellSeparators));
            } catch (const std::invalid_argument& error) {
                fail(error.what(), lines_.number(), column_);
            }
        }
        return finished();
    }

private:
    [[noreturn]] void fail(std::string_view reason, int line, std::size_t column = 0) const {
        throw GridFileError(column > 0 ? fmt::format("column {}: {}", column, reason)
                                       : std::string(reason),
                            path_, std::max(line, 1));
    }

    /// The column of the file, from 1, at which this part of the present line starts.
    [[nodiscard]] std::size_t columnOf(std::string_view part) const {
        const std::string_view whole = lines_.untrimmed();
        const auto before =
            static_cast<std::size_t>(part.empty() ? std::ssize(whole) : part.data() - whole.data());
        return static_cast<std::size_t>(characterCount(whole.substr(0, before))) + 1;
    }

    void readLine(std::string_view line) {
        if (line.empty() || isColumnNumbers(line)) return;
        column_ = columnOf(line);
        const auto setting = settingIn(lines_.untrimmed().substr(0, lines_.untrimmed().find("//")));
        if (!setting) return readRow(line);
        if (setting->key != "goal" && !keysSeen_.insert(setting->key).second) {
            throw std::invalid_argument(fmt::format("{} is given twice", setting->key));
        }
        apply(*setting);
    }

    void apply(const Setting& setting) {
        const auto texts =
            std::to_array<Entry<std::string_view, std::string*>>({{"name", &card_.name},
                                                                  {"title", &card_.title},
                                                                  {"world", &card_.world},
                                                                  {"lesson", &card_.lesson}});
        const std::size_t keyColumn = std::exchange(column_, columnOf(setting.value));
        const auto* text =
            std::ranges::find(texts, setting.key, &Entry<std::string_view, std::string*>::key);
        if (text != texts.end()) {
            *text->value = textIn(setting);
        } else if (setting.key == "moves") {
            rules_.moveLimit = numberIn(setting.value, levelMoveLimits, setting.key);
        } else if (setting.key == "colours") {
            rules_.colours = numberIn(setting.value, {fewestColours, mostColours}, setting.key);
        } else if (setting.key == "stars") {
            rules_.stars = starsIn(setting.value);
        } else if (setting.key == "goal") {
            addGoal(parseGoal(setting.value));
        } else {
            column_ = keyColumn;
            throw std::invalid_argument(fmt::format(
                "{} is not a setting. Use {}", excerpt(setting.key), fmt::join(settingKeys, ", ")));
        }
    }

    void addGoal(const Goal& goal) {
        if (rules_.goals.size() == Goals::most)
            throw std::invalid_argument("A level has at most three goals");
        if (std::ranges::count(rules_.goals, goal.subject, &Goal::subject) > 0)
            throw std::invalid_argument("This goal is given twice");
        rules_.goals.add(goal);
        goalLines_.push_back(lines_.number());
    }

    /// Cells apart, or else one symbol a cell.
    void readRow(std::string_view line) {
        if (std::ssize(rows_) == levelSides.most)
            throw std::invalid_argument(
                fmt::format("A level has at most {} rows", levelSides.most));
        const bool areApart = line.find_first_of(cellSeparators) != std::string_view::npos;
        std::vector<LevelCell>& row = rows_.emplace_back();
        Place& place = places_.emplace_back(Place{lines_.number(), {}});
        while (!line.empty()) {
            const std::string_view word =
                areApart ? takeWord(line, cellSeparators)
                         : line.substr(0, line.size() - withoutFirstCharacter(line).size());
            if (!areApart) line.remove_prefix(word.size());
            place.columns.push_back(column_ = columnOf(word));
            if (std::ssize(row) == levelSides.most)
                throw std::invalid_argument(
                    fmt::format("A level has at most {} columns", levelSides.most));
            row.push_back(parseLevelCell(word));
        }
        if (row.size() == rows_.front().size()) return;
        throw std::invalid_argument(
            fmt::format("This row has {}, but the first has {}. A gap is written -",
                        counted(std::ssize(row), "cell"), rows_.front().size()));
    }

    Level finished() {
        if (rules_.moveLimit == 0)
            fail("The level needs a line such as moves: 20", lines_.number());
        if (rules_.goals.empty())
            fail("The level needs a line such as goal: red 20", lines_.number());
        if (std::ssize(rows_) < levelSides.least || std::ssize(rows_.front()) < levelSides.least) {
            fail(fmt::format("The level needs a board of at least {0} rows of {0} cells",
                             levelSides.least),
                 lines_.number());
        }
        if (card_.name.empty()) card_.name = printablePath(path_.stem());
        if (card_.title.empty()) card_.title = card_.name;
        card_.world = lowerCase(card_.world);
        Level level{card_, rules_, boardOfCells(rows_)};
        checkCells(level.layout);
        checkGoals(level);
        return level;
    }

    void checkCells(const Board& layout) const {
        layout.size().forEachCell([&](Cell cell) {
            const Place& place = places_.begin()[cell.row];
            const std::size_t column = place.columns.begin()[cell.col];
            if (layout.isMatched(cell)) fail("These gems already match", place.line, column);
            if (layerOf(layout.at(cell).terrain) == Layer::Loose && isAtBottom(layout, cell)) {
                fail("This relic is already at the bottom", place.line, column);
            }
        });
    }

    void checkGoals(const Level& level) const {
        auto line = goalLines_.begin();
        for (const Goal& goal : level.rules.goals) {
            const auto* terrain = std::get_if<Terrain>(&goal.subject);
            const auto* colour = std::get_if<Goal::Colour>(&goal.subject);
            if (terrain != nullptr && level.layout.countOf(*terrain) == 0)
                fail(fmt::format("The board has no {}", nameOf(*terrain)), *line);
            if (colour != nullptr &&
                static_cast<int>(colourNumberOf(colour->letter).value()) >= rules_.colours) {
                fail(fmt::format("No {} gems come with {} colours",
                                 lookUp(colourNames, colour->letter), rules_.colours),
                     *line);
            }
            ++line;
        }
        if (level.deal(0).position().isOver())
            fail("The board leaves no room for a move", places_.front().line);
    }

    /// Where a row and each of its cells stand in the file.
    struct Place {
        int line;
        std::vector<std::size_t> columns;
    };

    Lines lines_;
    const std::filesystem::path& path_;
    std::size_t column_ = 0; ///< Of what is being read.
    LevelCard card_;
    GridRules rules_ = levelRules;
    std::set<std::string> keysSeen_;
    std::vector<std::vector<LevelCell>> rows_;
    std::vector<Place> places_;
    std::vector<int> goalLines_;
};

} // namespace

bool looksLikeLevel(std::string_view text) {
    for (Lines lines(text, cellSeparators); const auto line = lines.next();) {
        const auto setting = settingIn(line->substr(0, longestText));
        if (setting && (setting->key == "goal" || setting->key == "moves")) return true;
    }
    return false;
}

Level parseLevel(std::string_view text, const std::filesystem::path& path) {
    return LevelReader(text, path).read();
}

std::string toLevelFile(const Level& level) {
    std::string text = fmt::format("name: {}\ntitle: {}\n", quotedIfNeeded(level.card.name),
                                   quotedIfNeeded(level.card.title));
    if (!level.card.world.empty())
        text += fmt::format("world: {}\n", quotedIfNeeded(level.card.world));
    if (!level.card.lesson.empty())
        text += fmt::format("lesson: {}\n", quotedIfNeeded(level.card.lesson));
    text += fmt::format("moves: {}\ncolours: {}\n", level.rules.moveLimit, level.rules.colours);
    for (const Goal& goal : level.rules.goals) text += fmt::format("goal: {}\n", toString(goal));
    text += fmt::format("stars: {} {}\n\n", level.rules.stars.two, level.rules.stars.three);
    for (const std::string& row : toLevelRows(level.layout)) text += row + '\n';
    return text;
}

} // namespace gemline
