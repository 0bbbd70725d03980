#include "core/grid/text/GoalText.hpp"

#include "core/grid/text/NumberText.hpp"
#include "core/grid/text/Symbols.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <vector>

namespace gemline {
namespace {

using Subject = Goal::Subject;

std::optional<Subject> subjectNamed(std::string_view word) {
    if (word == "score" || word == "point") return Goal::Points{};
    for (const auto& [letter, name] : colourNames) {
        if (word == name) return Goal::Colour{letter};
    }
    if (const auto special = fromName<Special>(word); special && special != Special::None)
        return *special;
    const Terrain terrain = fromName<Terrain>(word).value_or(Terrain::None);
    if (!isObstacle(terrain)) return std::nullopt;
    return terrain;
}

[[noreturn]] void refuseGoal(std::string_view text) {
    std::vector<std::string> families;
    for (const Terrain terrain : allOf<Terrain>()) {
        if (isObstacle(terrain) && familyOf(terrain) == terrain)
            families.emplace_back(nameOf(terrain));
    }
    throw std::invalid_argument(fmt::format("{} is not a goal. Use {} alone or counted, or a "
                                            "colour, a special or score with a number, "
                                            "and one goal a line",
                                            excerpt(text), joinedChoices(families)));
}

std::optional<Subject> subjectOrPluralNamed(std::string_view word) {
    const auto named = subjectNamed(word);
    return !named && word.ends_with('s') ? subjectNamed(word.substr(0, word.size() - 1)) : named;
}

/// Empty unless the words name just one.
std::optional<Subject> subjectIn(std::string_view words) {
    std::optional<Subject> subject;
    for (std::string_view word; !(word = takeWord(words, " \t,;:=\"")).empty();) {
        if (word == "gems") continue;
        if (subject) return std::nullopt;
        subject = subjectOrPluralNamed(word);
        if (!subject) return std::nullopt;
    }
    return subject;
}

/// Removes all from the first digit to the last, since a number may hold spaces and commas.
std::string takeNumber(std::string& text) {
    std::size_t first = text.find_first_of(decimalDigits);
    if (first == std::string::npos) return "";
    if (first > 0 && text[first - 1] == '-') --first;
    std::string number = text.substr(first, text.find_last_of(decimalDigits) + 1 - first);
    text.replace(first, number.size(), 1, ' ');
    return number;
}

} // namespace

std::string toString(const Goal& goal) {
    const auto counting = [&](std::string_view name) {
        return fmt::format("{} {}", name, goal.amount);
    };
    return goal.visit(
        [&](Goal::Points /*tag*/) { return counting("score"); },
        [&](Goal::Colour colour) { return counting(lookUp(colourNames, colour.letter)); },
        [&](Special special) { return counting(nameOf(special)); },
        [&](Terrain terrain) {
            return goal.amount > 0 ? counting(nameOf(terrain)) : std::string(nameOf(terrain));
        });
}

Goal parseGoal(std::string_view text) {
    std::string words = lowerCase(text);
    const std::string number = takeNumber(words);
    const auto subject = subjectIn(words);
    const bool holdsWords =
        std::ranges::any_of(number, [](char symbol) { return symbol >= 'a' && symbol <= 'z'; });
    if (!subject || holdsWords || (number.empty() && !std::holds_alternative<Terrain>(*subject)))
        refuseGoal(text);
    return {*subject, number.empty() ? 0 : wholeNumberIn(number, goalAmounts, "A goal's number")};
}

} // namespace gemline
