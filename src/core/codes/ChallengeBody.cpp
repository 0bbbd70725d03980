#include "core/codes/ChallengeBody.hpp"

#include "core/codes/GridBody.hpp"
#include "core/grid/session/Journey.hpp"

#include <algorithm>
#include <utility>

namespace gemline {
namespace {

// Every range and every order in this file is part of the format.
constexpr Range<int> smallFigures{0, 100};
constexpr Range<int> largeFigures{0, 10'000};
constexpr Range<int> codedMoveCounts{1, 10'000};
constexpr TextForm freeText{{0, 1023}, {0, 255}};

/// The Journey's own words are the release's to give, and to translate.
void visitCard(BodyFields fields, LevelCard& card, bool isOwn) {
    fields.text(card.name, freeText);
    if (isOwn) {
        for (std::string* words : {&card.title, &card.world, &card.lesson})
            fields.text(*words, freeText);
    } else if (const int number = journeyNumberOf(card.name); number > 0) {
        card = journeyLevel(number).card;
    }
}

void visitDetails(BodyFields fields, GridDetails& details) {
    std::string modeName(nameOf(details.mode));
    fields.text(modeName, codedKeyword);
    const auto mode = fromName<Mode>(modeName);
    if (!mode) throw CodeError(CodeFault::Newer);
    details.mode = *mode;
    fields.bigNumber(details.seed);
    fields.flag(details.plain);
    fields.flag(details.ownBoard);
    if (details.source() == BoardSource::PuzzleBook) fields.number(details.puzzle, largeFigures);
    // Another release may generate another level under the same name.
    if (details.isLevel())
        visitCard(fields, details.level,
                  details.ownBoard || rulesOf(details.mode).generatesLevels());
}

void visitRules(BodyFields fields, GridRules& rules) {
    Scoring& scoring = rules.scoring;
    PerSpecial& making = scoring.forMaking;
    StageBar& bar = rules.stageBar;
    TimeLimit& time = rules.time;
    visitColourCount(fields, rules);
    for (bool* flag : {&rules.specials, &rules.combos, &rules.comboIsAMove, &rules.finale,
                       &rules.refill, &rules.reshuffle})
        fields.flag(*flag);
    for (int* figure : {&rules.refilledWaves, &scoring.gem, &bar.redraws, &bar.redrawsLost})
        fields.number(*figure, smallFigures);
    for (int* figure : {&rules.moveLimit, &making.flame, &making.star, &making.prism, &making.nova,
                        &scoring.terrain, &scoring.spareMove, &bar.firstGems, &bar.stepGems,
                        &time.startSeconds, &time.bonusLimitPerMove, &time.bonusLimitPerGame})
        fields.number(*figure, largeFigures);
    visitGoals(fields, rules);
}

void visitSentGame(BodyFields fields, SentGame& game, BoardSize size) {
    fields.name(game.sender);
    fields.bigNumber(game.id);
    fields.flag(game.isAssisted);
    fields.flag(game.ranOutOfTime);
    fields.length(game.moves, codedMoveCounts);
    for (Swap& move : game.moves) visitMove(fields, move, size);
}

void visitLaterParts(BodyFields fields, GridDetails& details, GridRules& rules) {
    visitColourOrder(fields, rules);
    if (details.ownBoard) fields.text(details.level.author, freeText);
    if (details.source() != BoardSource::Shaft) return;
    Digging& digging = rules.digging;
    for (int* figure : {&digging.line, &digging.rowsADescent, &digging.metresARow,
                        &digging.movesADescent, &digging.movesATreasure, &digging.treasurePercent})
        fields.number(*figure, smallFigures);
    fields.number(digging.hardening, largeFigures);
}

SentChallenge visited(BodyFields fields, SentChallenge challenge, CodeKind kind) {
    GridPosition position = challenge.start.position();
    std::uint64_t generator = challenge.start.random().state();
    visitDetails(fields, challenge.details);
    visitRules(fields, position.rules);
    if (kind == CodeKind::LaterChallenge)
        visitLaterParts(fields, challenge.details, position.rules);
    visitBoard(fields, position.board);
    fields.bigNumber(generator);
    visitSentGame(fields, challenge.game, position.board.size());
    if (fields.presence(challenge.answered))
        visitSentGame(fields, *challenge.answered, position.board.size());
    challenge.start = {std::move(position), Random(generator)};
    return challenge;
}

} // namespace

bool fitsABody(const SentChallenge& challenge) {
    const LevelCard& card = challenge.details.level;
    const std::size_t longestText =
        std::max({card.name.size(), card.title.size(), card.world.size(), card.lesson.size(),
                  card.author.size()});
    return std::cmp_less_equal(longestText, freeText.lengths.most) &&
           std::cmp_less_equal(challenge.game.moves.size(), codedMoveCounts.most);
}

CodeKind codeKindFor(const SentChallenge& challenge) {
    const bool hasAuthor = challenge.details.ownBoard && !challenge.details.level.author.empty();
    return hasAuthor || needsLaterRules(challenge.start.position()) ? CodeKind::LaterChallenge
                                                                    : CodeKind::Challenge;
}

void writeChallenge(CodeWriter& writer, const SentChallenge& challenge) {
    visited(BodyFields(writer), challenge, codeKindFor(challenge));
}

SentChallenge readChallenge(CodeReader& reader, CodeKind kind) {
    return visited(BodyFields(reader), {{}, {{{}, Board::empty(1, 1)}, Random(0)}, {}}, kind);
}

} // namespace gemline
