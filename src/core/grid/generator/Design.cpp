#include "core/grid/generator/Design.hpp"

#include "core/grid/generator/Chance.hpp"
#include "core/grid/generator/Framing.hpp"
#include "core/grid/generator/PatternBook.hpp"
#include "core/grid/text/GoalText.hpp"
#include "core/grid/text/LevelText.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline::generator {
namespace {

constexpr Range<int> generatedColours{5, 6};
constexpr int designsToOneOfSixColours = 8;
constexpr int piecesToOneSpared = 6;

Drawing eitherWayRound(const Drawing& drawing, Random& random) {
    return oneIn(2, random) ? mirrored(drawing) : drawing;
}

Drawing inAnyOutline(const Drawing& drawing, Random& random) {
    if (drawing.placement == Placement::Alone) return drawing;
    std::vector<Drawing> boards;
    for (const Drawing& outline : levelOutlines()) {
        if (auto board = framed(drawing, outline)) boards.push_back(std::move(*board));
    }
    if (boards.empty()) throw std::logic_error("A drawing fits no outline");
    return anyOf(boards, random);
}

/// A cast names all that its roles may be played by, and so perhaps terrain that this board lacks.
bool isMetFromTheStart(const Goal& goal, const Board& layout) {
    return remainderOf(goal, layout, {}) == 0;
}

/// A relic, a fuse or moss is never spared, since it begs to be dealt with.
Goal sparingLastPieces(Goal goal, const Board& layout) {
    for (const Terrain terrain : {Terrain::Ice, Terrain::Stone, Terrain::Chain}) {
        const int pieces = layout.countOf(terrain);
        const int spared = pieces / piecesToOneSpared;
        if (goal == Goal{terrain} && spared > 0) goal.amount = pieces - spared;
    }
    return goal;
}

} // namespace

Design::Design(const Drawing& drawing, Cast cast, Random& random)
    : board_(eitherWayRound(inAnyOutline(drawing, random), random)), cast_(std::move(cast)),
      colours_(oneIn(designsToOneOfSixColours, random) ? generatedColours.most
                                                       : generatedColours.least) {
    for (const Dial& dial : cast_.dials) settings_.push_back(anyIndexOf(dial.options, random));
}

bool Design::adjust(Adjustment adjustment, Random& random) {
    if (adjustment == Adjustment::Easier && dropSixthColour()) return true;
    const auto step = static_cast<int>(adjustment);
    std::vector<int*> turnable;
    for (std::size_t dial = 0; dial < settings_.size(); ++dial) {
        const int turned = settings_[dial] + step;
        if (turned >= 0 && turned < std::ssize(cast_.dials[dial].options))
            turnable.push_back(&settings_[dial]);
    }
    if (turnable.empty() && generatedColours.contains(colours_ + step))
        turnable.push_back(&colours_);
    if (turnable.empty()) return false;
    *anyOf(turnable, random) += step;
    return true;
}

void Design::turnAllDown() {
    std::ranges::fill(settings_, 0);
    colours_ = generatedColours.least;
}

bool Design::dropSixthColour() {
    return std::exchange(colours_, generatedColours.least) != generatedColours.least;
}

Level Design::level(std::string_view palette) const {
    Level level{{}, levelRules, layout()};
    level.card.title = cast_.title;
    level.rules.colours = colours_;
    level.rules.colourOrder =
        colourOrderStartingWith(palette.substr(0, static_cast<std::size_t>(colours_)));
    for (std::size_t dial = 0; dial < settings_.size(); ++dial) {
        if (cast_.dials[dial].role != Dial::goal) continue;
        const Goal goal = parseGoal(optionOf(dial));
        if (isMetFromTheStart(goal, level.layout)) continue;
        level.rules.goals.add(sparesLastPieces_ ? sparingLastPieces(goal, level.layout) : goal);
    }
    return level;
}

const std::string& Design::optionOf(std::size_t dial) const {
    return cast_.dials[dial].options.begin()[settings_[dial]];
}

/// A role that the cast leaves out is a plain gem.
std::string Design::withRolesCast(std::string_view cell) const {
    std::string symbols;
    for (const char symbol : cell) {
        if (!isRole(symbol)) symbols += symbol;
        for (std::size_t dial = 0; dial < settings_.size(); ++dial) {
            if (cast_.dials[dial].role == symbol) symbols += optionOf(dial);
        }
    }
    std::erase(symbols, Drawing::gem.front());
    return symbols.empty() ? std::string(Drawing::gem) : symbols;
}

Board Design::layout() const {
    std::vector<std::string> rows;
    board_.size.forEachCell([&](Cell cell) {
        if (cell.col == 0) rows.emplace_back();
        rows.back() += withRolesCast(board_.at(cell)) + ' ';
    });
    return parseLevelRows(rows);
}

} // namespace gemline::generator
