#include "core/grid/text/GridFile.hpp"

#include "core/grid/board/Cell.hpp"
#include "core/grid/board/Letters.hpp"
#include "core/grid/text/GridFileRows.hpp"
#include "core/grid/text/PastedText.hpp"
#include "core/system/Files.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace gemline {
namespace {

// The last two bytes are a multiplication sign.
constexpr std::string_view sizeSeparators = " \t,;\"xX\xC3\x97";

// With the mark that a reply puts before each line.
constexpr std::string_view everydayPadding = " \t,;\">";

std::string boardLetters() {
    return std::string(gemLetters) + cleared;
}

struct Header {
    std::string_view height;
    std::string_view width;
    bool textFollows;
    Lines below;
};

bool isInteger(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+')) word.remove_prefix(1);
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// A line of just two integers wins over one that goes on, since that may be a title: "8x8 board".
std::optional<Header> findHeader(Lines lines) {
    std::optional<Header> withText;
    while (auto line = lines.next()) {
        if (isColumnNumbers(*line)) continue;
        const std::string_view height = takeWord(*line, sizeSeparators);
        const std::string_view width = takeWord(*line, sizeSeparators);
        if (!isInteger(height) || !isInteger(width)) continue;
        const Header header{height, width, !line->empty(), lines};
        if (!header.textFollows) return header;
        if (!withText) withText = header;
    }
    return withText;
}

[[noreturn]] void refuseHeader(Lines lines, const std::filesystem::path& path) {
    if (!lines.next()) throw GridFileError("No dimensions to read", path, 1);
    throw GridFileError("The size values were not numeric!", path, lines.number());
}

std::size_t parseSide(std::string_view word, std::string_view what, const GridFile& file) {
    const auto side = parseInteger<std::size_t>(word.substr(word.starts_with('+') ? 1 : 0));
    if (side && *side >= 1 && *side <= Grid::maxSide) return *side;
    throw GridFileError(fmt::format("The number of {} must be from 1 to {}. Saw {}", what,
                                    Grid::maxSide, excerpt(word)),
                        file.path, file.headerLine);
}

void noteIgnoredText(GridFile& file, int line) {
    if (file.firstIgnoredLine == 0) file.firstIgnoredLine = line;
}

[[noreturn]] void refuseShortRow(const GridFile& file, const GridFileRows& rows, std::size_t seen,
                                 std::size_t width, GridDialect dialect) {
    if (const auto column = dialect == GridDialect::Everyday ? rows.emptyColumn() : std::nullopt) {
        throw GridFileError(
            fmt::format("The cell at row {}, column {} is empty. Put a gem there, or x",
                        file.rows.size() + 1, *column),
            file.path, rows.lineNumber());
    }
    throw GridFileError( // The misspelling is the specified message's own.
        fmt::format("There was not enough colums. Saw {} need {}", seen, width), file.path,
        rows.lineNumber());
}

void readRows(GridFile& file, GridFileRows rows, std::size_t height, std::size_t width,
              GridDialect dialect) {
    while (file.rows.size() < height) {
        auto row = rows.next(width);
        if (!row) {
            throw GridFileError(
                fmt::format("There was not enough rows! Saw {} need {}", file.rows.size(), height),
                file.path, rows.lineNumber());
        }
        if (row->letters.size() < width)
            refuseShortRow(file, rows, row->letters.size(), width, dialect);
        if (row->letters.size() > width || row->textFollows)
            noteIgnoredText(file, rows.lineNumber());
        row->letters.resize(width);
        file.rows.push_back(std::move(row->letters));
        file.rowLines.push_back(rows.lineNumber());
    }
    if (rows.next(width)) noteIgnoredText(file, rows.lineNumber());
}

GridFile readBelow(const Header& header, const std::filesystem::path& path, GridDialect dialect) {
    const int line = header.below.number();
    GridFile file{path, {}, {}, line, header.textFollows ? line : 0};
    const std::size_t height = parseSide(header.height, "rows", file);
    const std::size_t width = parseSide(header.width, "columns", file);
    readRows(file, GridFileRows(header.below), height, width, dialect);
    return file;
}

/// A first line of anything but gems is a header gone wrong, as the specification has it.
bool startsWithGems(GridFileRows rows) {
    const auto first = rows.next(Grid::maxSide + 1);
    return first && !first->textFollows &&
           lowerCase(first->letters).find_first_not_of(boardLetters()) == std::string::npos;
}

/// With no size declared, every line is a row, and must be as long as the longest.
GridFile readWithoutHeader(const GridFileRows& rows, const std::filesystem::path& path) {
    std::size_t height = 0;
    std::size_t width = 0;
    GridFile file{path, {}, {}, 1};
    for (GridFileRows ahead = rows; const auto row = ahead.next(Grid::maxSide + 1);) {
        if (row->textFollows) {
            throw GridFileError("This line is not a row of gems. Text below a board needs a header "
                                "above it, such as 8 8",
                                path, ahead.lineNumber());
        }
        width = std::max(width, row->letters.size());
        if (++height > Grid::maxSide) break;
    }
    height = parseSide(std::to_string(height), "rows", file);
    readRows(file, rows, height, parseSide(std::to_string(width), "columns", file),
             GridDialect::Everyday);
    return file;
}

std::string choiceOfLetters() {
    std::vector<std::string> letters;
    for (const char letter : boardLetters()) letters.emplace_back(1, letter);
    return joinedChoices(letters);
}

std::string describeLetter(char letter) {
    const bool printable = letter > ' ' && letter <= '~';
    return printable ? fmt::format("'{}'", letter) : "The character";
}

/// The text must be in plain punctuation.
Lines everydayLines(std::string_view text) {
    const Lines all(text, everydayPadding);
    Lines below = all;
    return isSeparatorHint(below.next().value_or("")) ? below : all;
}

} // namespace

GridFile parseGridFile(std::string_view text, const std::filesystem::path& path,
                       GridDialect dialect) {
    const bool isEveryday = dialect == GridDialect::Everyday;
    const std::string plain = isEveryday ? withPlainPunctuation(text) : "";
    const Lines lines = isEveryday ? everydayLines(plain) : Lines(text, cellSeparators);
    if (const auto header = findHeader(lines)) return readBelow(*header, path, dialect);
    const GridFileRows rows(lines);
    if (!isEveryday || !startsWithGems(rows)) refuseHeader(lines, path);
    return readWithoutHeader(rows, path);
}

bool hasGridHeader(std::string_view text) {
    const std::string plain = withPlainPunctuation(text);
    return findHeader(everydayLines(plain)).has_value();
}

Grid gemsIn(const GridFile& file) {
    const std::string allowed = boardLetters();
    std::vector<std::string> rows;
    for (const std::string& written : file.rows) {
        const std::string& row = rows.emplace_back(lowerCase(written));
        const std::size_t col = row.find_first_not_of(allowed);
        if (col == std::string::npos) continue;
        throw GridFileError(fmt::format("{} at row {}, column {} is not a gem. Use {}",
                                        describeLetter(written[col]), rows.size(), col + 1,
                                        choiceOfLetters()),
                            file.path, file.rowLines[rows.size() - 1]);
    }
    return Grid(std::move(rows));
}

std::string warningAbout(const GridFile& file) {
    if (file.firstIgnoredLine == 0) return "";
    return fmt::format("{}:{}: warning: text past the declared {} by {} board is ignored",
                       printablePath(file.path), file.firstIgnoredLine, file.rows.size(),
                       file.rows.front().size());
}

std::string toGridFile(const Grid& grid) {
    return fmt::format("{} {}\n{}\n", grid.height(), grid.width(), grid.toString());
}

Grid Grid::createGrid(const std::filesystem::path& path) {
    return Grid(parseGridFile(readTextFile(path), path).rows);
}

bool Grid::save(const std::filesystem::path& path) const {
    try {
        if (height_ == 0) throw GridFileError("Cannot write: the grid has been moved from", path);
        writeFileAtomically(path, toGridFile(*this));
        return true;
    } catch (const GridFileError& error) {
        fmt::print(stderr, "{}\n", describe(error));
        return false;
    }
}

} // namespace gemline
