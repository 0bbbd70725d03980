#include "ui/menus/records/ScoresPage.hpp"

#include "core/util/Text.hpp"
#include "ui/grid/modes/ModeLooks.hpp"
#include "ui/widgets/Inputs.hpp"
#include "ui/widgets/Invitation.hpp"
#include "words/Dates.hpp"
#include "words/Labels.hpp"

namespace gemline::ui {
namespace {

using Score = HighScores::Score;

constexpr int scoresShown = 10;
constexpr std::array podiumMetals{Medal::Gold, Medal::Silver, Medal::Bronze};

/// Boards from two files may be alike in all that can be said of them.
std::string descriptionOf(const Variant& variant) {
    return factsOf({labelOf(variant), variant.ownBoard && !variant.level.empty()
                                          ? '#' + printable(variant.level.substr(0, 4))
                                          : ""});
}

/// `score` is null for a step that nobody stands on yet.
Box podiumStep(Mode mode, std::size_t rank, const Score* score) {
    const bool isTaken = score != nullptr;
    Box words = isTaken ? column(0,
                                 nameLabel(scoreIn(mode, score->points),
                                           theme::figure.in(theme::gold).centred()),
                                 text(countOfMoves(score->moves), theme::small.centred()),
                                 text(recentDate(score->date), theme::small.centred()),
                                 text(assistedMark(score->assisted), theme::small.centred()))
                        : text(tr("Yours to take"), theme::small.centred());
    return column(0, spacer(),
                  medal(isTaken ? podiumMetals.at(rank) : Medal::None,
                        rank == 0 ? "crown" : "laurel", rank == 0 ? 84 : 68),
                  well(std::move(words), theme::tight).atLeast(0, 108 - 16 * real(rank)))
        .fitting(TextFit::Width)
        .wide(0, 0)
        .grown();
}

Box scoreLine(Mode mode, int rank, const Score& score) {
    return well(row(theme::gap,
                    label(grouped(rank), theme::body.in(theme::muted)).atLeast(theme::glyphSize, 0),
                    label(scoreIn(mode, score.points), theme::strong.in(theme::gold)),
                    text(factsOf({assistedMark(score.assisted), countOfMoves(score.moves),
                                  recentDate(score.date)}),
                         theme::small.right())
                        .grown()));
}

Box ranking(Mode mode, const HighScores::Ranking& scores) {
    std::array<const Score*, podiumMetals.size()> best{};
    Boxes lines;
    std::size_t rank = 0;
    for (auto score = scores.begin(); score != scores.end() && rank < scoresShown;
         ++score, ++rank) {
        if (rank < best.size())
            best.at(rank) = &*score;
        else
            lines.push_back(scoreLine(mode, static_cast<int>(rank) + 1, *score));
    }
    return column(theme::tight,
                  row(theme::tight, podiumStep(mode, 1, best[1]), podiumStep(mode, 0, best[0]),
                      podiumStep(mode, 2, best[2])),
                  std::move(lines))
        .widthAtMost(520);
}

Box scoresOfMode(Shell& shell, ScoresChoice& chosen) {
    const Mode mode = chosen.mode;
    const HighScores& scores = shell.profile().standing().highScores();
    std::vector<Variant> variants = scores.variantsOf(mode);
    if (variants.empty()) {
        const auto start = [&shell, mode] {
            shell.start(setupFor(mode, shell.settings().grid, std::nullopt));
        };
        return invitation(lookOf(mode).picture(), tr("The podium is empty"),
                          tr("Finish a game, or end it from its menu, and first place is yours."),
                          {"invitation", tr("Play"), "play", start});
    }
    std::ranges::stable_partition(
        variants, [mode](const Variant& variant) { return variant == Variant{mode}; });
    const auto count = static_cast<int>(variants.size());
    const Variant& variant = variants.at(static_cast<std::size_t>(chosen.variant % count));
    const auto step = [&chosen, count](int by) {
        chosen.variant = (chosen.variant + count + by) % count;
    };
    return column(theme::gap,
                  count > 1 ? stepper("variant", descriptionOf(variant), step)
                            : text(descriptionOf(variant), theme::small.centred()),
                  ranking(mode, scores.of(variant)));
}

} // namespace

Box scoresPage(Shell& shell, ScoresChoice& chosen) {
    std::vector<Option> modes;
    for (const ModeRules& rules : modeTable) {
        const Mode mode = rules.mode;
        if (rules.recording == Recording::HighScore)
            modes.push_back({std::string(rules.name), labelOf(mode), chosen.mode == mode,
                             [&chosen, mode] { chosen = {mode}; }});
    }
    return column(theme::gap, choice("mode", std::move(modes)), scoresOfMode(shell, chosen));
}

} // namespace gemline::ui
