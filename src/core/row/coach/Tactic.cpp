#include "core/row/coach/Tactic.hpp"

#include "core/row/coach/Reason.hpp"
#include "core/row/eval/Weights.hpp"
#include "core/row/rivals/Policies.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace gemline {
namespace {

/// Costly, with a margin. Whole numbers are compared, so that every platform deals the same
/// problem.
constexpr Chance clearlyWrong = bearableLoss + Chance::percent(1);

/// Self-play mostly offers a tempting split where building is better. The theme is drawn first, so
/// that no one habit solves the problems.
enum class Theme : std::uint8_t { Build, Break, Ending };

Theme drawTheme(Random& random) {
    using enum Theme;
    constexpr std::array themes{Build, Build, Break, Break, Ending};
    return themes.at(static_cast<std::size_t>(random.below(themes.size())));
}

Theme themeOf(const RowPosition& position, RowMove solution) {
    constexpr int endingSlots = 3;
    if (position.slotsLeft() <= endingSlots) return Theme::Ending;
    return solution.row == position.mover ? Theme::Build : Theme::Break;
}

/// Not just Greedy's own choice: every move that takes as many points must fail.
bool punishesGreed(const Tactic& tactic) {
    const int most = effectOf(tactic.position, tactic.obvious).gain();
    return std::ranges::all_of(tactic.chances.ranking(), [&](const RatedMove& rated) {
        return effectOf(tactic.position, rated.move).gain() < most ||
               tactic.chances.best().chance - rated.chance >= clearlyWrong;
    });
}

bool resistsGuessing(const Tactic& tactic) {
    const std::vector<RowMove> moves = tactic.position.legalMoves();
    const auto right = std::ranges::count_if(moves, [&](RowMove move) {
        return tactic.chances.best().chance - tactic.chances.of(move) <= excusableLoss;
    });
    return 4 * right <= std::ssize(moves);
}

/// The table only glances at most moves, but an answer is judged by a closer look.
bool greedFailsOnACloserLook(const Tactic& tactic) {
    const int most = effectOf(tactic.position, tactic.obvious).gain();
    return std::ranges::none_of(tactic.position.legalMoves(), [&](RowMove move) {
        return effectOf(tactic.position, move).gain() == most && tactic.isSolvedBy(move);
    });
}

bool hasAPlainReason(const Tactic& tactic) {
    return reasonFor(tactic.position, tactic.judge(tactic.obvious)).kind !=
           ReasonKind::NoSingleCause;
}

/// A glance costs a hundredth of a search, and rules out most positions.
std::optional<Tactic> tacticAt(const RowPosition& position, Theme theme) {
    const CompactPosition flat = compact(position);
    const Evaluator evaluator(networkFor(RuleSet::Classic), flat);
    const RatedMove best = evaluator.best();
    const RowMove obvious = greedyMove(flat);
    if (themeOf(position, best.move) != theme) return std::nullopt;
    if (best.chance - evaluator.chanceAfter(obvious) < clearlyWrong) return std::nullopt;

    const Tactic tactic{position, MoveChances(position), obvious};
    const bool isGood = punishesGreed(tactic) && resistsGuessing(tactic) &&
                        greedFailsOnACloserLook(tactic) && hasAPlainReason(tactic);
    return isGood ? std::optional(tactic) : std::nullopt;
}

std::optional<Tactic> tacticFromAGame(Theme theme, Random& random) {
    constexpr int openingTurns = 8; // Before these, the rows are too bare to be interesting.
    const Seat starter = random.below(2) == 0 ? Seat::One : Seat::Two;
    RowGame game = newRowGame(rulesFor(RuleSet::Classic), Random(random.next()), starter);
    while (!game.position().isOver()) {
        const CompactPosition position = compact(game.position());
        if (position.mover == Seat::One && position.turnsPlayed >= openingTurns) {
            if (auto tactic = tacticAt(game.position(), theme)) return tactic;
        }
        game.playUnrecorded(Evaluator(networkFor(RuleSet::Classic), position).best().move);
    }
    return std::nullopt;
}

} // namespace

bool Tactic::isSolvedBy(RowMove answer) const {
    return position.isLegal(answer) &&
           chances.best().chance - chanceAfterReplies(position, answer) <= excusableLoss;
}

Tactic tacticFor(Seed seed) {
    // Scrambled, so that no seed's games are the tail of another's.
    Random random(Random(seed).next());
    const Theme theme = drawTheme(random);
    while (true) {
        if (auto tactic = tacticFromAGame(theme, random)) return std::move(*tactic);
    }
}

} // namespace gemline
