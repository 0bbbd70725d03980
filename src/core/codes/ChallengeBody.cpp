#include "core/codes/ChallengeBody.hpp"

#include "core/grid/session/Journey.hpp"
#include "core/grid/text/LevelText.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace gemline {
namespace {

// Every range and every order in this file is part of the format.
constexpr Range<int> smallFigures{0, 100};
constexpr Range<int> largeFigures{0, 10'000};
constexpr Range<int> codedColours{4, 7};
constexpr Range<int> codedSides{1, 32};
constexpr Range<int> codedStarScores{0, std::numeric_limits<int>::max()};
constexpr Range<int> codedGoalCounts{0, 3};
constexpr Range<int> codedMoveCounts{1, 10'000};
constexpr std::array codedDirections{Direction::Up, Direction::Down, Direction::Left,
                                     Direction::Right};

struct TextForm {
    Range<int> lengths;
    Range<int> bytes;
};
constexpr TextForm keyword{{1, 31}, {' ', '~'}};
constexpr TextForm freeText{{0, 1023}, {0, 255}};

/// A body that is being written or read, so that the format lists its values once.
class BodyFields {
public:
    explicit BodyFields(CodeWriter& writer) : writer_(&writer) {}
    explicit BodyFields(CodeReader& reader) : reader_(&reader) {}

    void number(int& value, Range<int> range) const {
        if (writer_ != nullptr) return writer_->number(value, range);
        value = reader_->number(range);
    }
    void flag(bool& value) const {
        if (writer_ != nullptr) return writer_->flag(value);
        value = reader_->flag();
    }
    void bigNumber(std::uint64_t& value) const {
        if (writer_ != nullptr) return writer_->bigNumber(value);
        value = reader_->bigNumber();
    }
    void name(std::string& value) const {
        if (writer_ != nullptr) return writer_->name(value);
        value = reader_->name();
    }
    template <class List>
    void length(List& list, Range<int> range) const {
        int size = static_cast<int>(list.size());
        number(size, range);
        list.resize(static_cast<std::size_t>(size));
    }
    void text(std::string& value, TextForm form) const {
        length(value, form.lengths);
        for (char& letter : value) {
            int byte = static_cast<unsigned char>(letter);
            number(byte, form.bytes);
            letter = static_cast<char>(byte);
        }
        value = printable(value);
    }

private:
    CodeWriter* writer_ = nullptr;
    CodeReader* reader_ = nullptr;
};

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
    fields.text(modeName, keyword);
    const auto mode = fromName<Mode>(modeName);
    if (!mode) throw CodeError(CodeFault::Newer);
    details.mode = *mode;
    fields.bigNumber(details.seed);
    fields.flag(details.plain);
    fields.flag(details.ownBoard);
    if (details.source() == BoardSource::PuzzleBook) fields.number(details.puzzle, largeFigures);
    if (details.source() == BoardSource::Level) visitCard(fields, details.level, details.ownBoard);
}

void visitGoals(BodyFields fields, GridRules& rules) {
    std::vector<std::string> goals;
    for (const Goal& goal : rules.goals) goals.push_back(toString(goal));
    fields.length(goals, codedGoalCounts);
    rules.goals = {};
    for (std::string& goal : goals) {
        fields.text(goal, keyword);
        rules.goals.add(parseGoal(goal));
    }
    if (goals.empty()) return;
    for (int* score : {&rules.stars.two, &rules.stars.three})
        fields.number(*score, codedStarScores);
}

void visitRules(BodyFields fields, GridRules& rules) {
    Scoring& scoring = rules.scoring;
    PerSpecial& making = scoring.forMaking;
    StageBar& bar = rules.stageBar;
    TimeLimit& time = rules.time;
    fields.number(rules.colours, codedColours);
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

/// The kinds of cell on a board, as a level file writes them, and the kind of each cell.
struct CodedBoard {
    BoardSize size;
    bool hasTerrain = false;
    std::vector<std::string> kinds{};
    std::vector<int> cells{};
};

CodedBoard codedFormOf(const Board& board) {
    CodedBoard coded{board.size(), board.hasTerrain()};
    board.size().forEachCell([&](Cell cell) {
        const std::string word = toString(cellOf(board, cell));
        const auto kind = std::ranges::find(coded.kinds, word) - coded.kinds.begin();
        if (kind == std::ssize(coded.kinds)) coded.kinds.push_back(word);
        coded.cells.push_back(static_cast<int>(kind));
    });
    return coded;
}

Board boardOfCodedForm(const CodedBoard& coded) {
    Board board = Board::empty(coded.size.height, coded.size.width);
    if (coded.hasTerrain) board.enableTerrain();
    coded.size.forEachCell([&](Cell cell) {
        const auto kind = static_cast<std::size_t>(coded.cells.at(coded.size.ordinalOf(cell)));
        put(board, cell, parseLevelCell(coded.kinds.at(kind)));
    });
    return board;
}

void visitBoard(BodyFields fields, Board& board) {
    CodedBoard coded = codedFormOf(board);
    fields.number(coded.size.height, codedSides);
    fields.number(coded.size.width, codedSides);
    fields.flag(coded.hasTerrain);
    fields.length(coded.kinds, {1, coded.size.cells()});
    for (std::string& kind : coded.kinds) fields.text(kind, keyword);
    coded.cells.resize(static_cast<std::size_t>(coded.size.cells()));
    for (int& kind : coded.cells)
        fields.number(kind, {0, static_cast<int>(coded.kinds.size()) - 1});
    board = boardOfCodedForm(coded);
}

void visitMove(BodyFields fields, Swap& move, BoardSize size) {
    auto direction = static_cast<int>(std::ranges::find(codedDirections, move.direction) -
                                      codedDirections.begin());
    fields.number(move.from.row, {0, size.height - 1});
    fields.number(move.from.col, {0, size.width - 1});
    fields.number(direction, {0, codedDirections.size() - 1});
    move.direction = codedDirections.at(static_cast<std::size_t>(direction));
}

void visitSentGame(BodyFields fields, SentGame& game, BoardSize size) {
    fields.name(game.sender);
    fields.bigNumber(game.id);
    fields.flag(game.isAssisted);
    fields.flag(game.ranOutOfTime);
    fields.length(game.moves, codedMoveCounts);
    for (Swap& move : game.moves) visitMove(fields, move, size);
}

SentChallenge visited(BodyFields fields, SentChallenge challenge) {
    GridPosition position = challenge.start.position();
    std::uint64_t generator = challenge.start.random().state();
    visitDetails(fields, challenge.details);
    visitRules(fields, position.rules);
    visitBoard(fields, position.board);
    fields.bigNumber(generator);
    visitSentGame(fields, challenge.game, position.board.size());
    bool isAnswer = challenge.answered.has_value();
    fields.flag(isAnswer);
    if (isAnswer) {
        SentGame answered = challenge.answered.value_or(SentGame{});
        visitSentGame(fields, answered, position.board.size());
        challenge.answered = std::move(answered);
    }
    challenge.start = {std::move(position), Random(generator)};
    return challenge;
}

} // namespace

bool fitsABody(const SentChallenge& challenge) {
    const LevelCard& card = challenge.details.level;
    const std::size_t longestText =
        std::max({card.name.size(), card.title.size(), card.world.size(), card.lesson.size()});
    return std::cmp_less_equal(longestText, freeText.lengths.most) &&
           std::cmp_less_equal(challenge.game.moves.size(), codedMoveCounts.most);
}

void writeChallenge(CodeWriter& writer, const SentChallenge& challenge) {
    visited(BodyFields(writer), challenge);
}

SentChallenge readChallenge(CodeReader& reader) {
    return visited(BodyFields(reader), {{}, {{{}, Board::empty(1, 1)}, Random(0)}, {}});
}

} // namespace gemline
