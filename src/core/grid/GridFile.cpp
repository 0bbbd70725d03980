#include "core/grid/GridFile.hpp"

#include "core/Text.hpp"
#include "core/grid/Tile.hpp"
#include "core/system/Files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace gemline {
namespace {

// Spreadsheets may put quotes round every cell.
constexpr std::string_view separators = " \t,;\"";
constexpr std::string_view sizeSeparators = " \t,;\"xX";

/// The lines that are not blank, ended by LF, CRLF or CR.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    std::optional<std::string_view> next() {
        while (!rest_.empty()) {
            const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
            rest_.remove_prefix(line.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2
                                                          : std::min<std::size_t>(rest_.size(), 1));
            ++number_;
            if (const auto content = trimmed(line, separators); !content.empty()) return content;
        }
        return std::nullopt;
    }

    /// Of the line last read.
    [[nodiscard]] int number() const { return number_; }

private:
    std::string_view rest_;
    int number_ = 0;
};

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
        const std::string_view height = takeWord(*line, sizeSeparators);
        const std::string_view width = takeWord(*line, sizeSeparators);
        if (!isInteger(height) || !isInteger(width)) continue;
        const Header header{height, width, !line->empty(), lines};
        if (!header.textFollows) return header;
        if (!withText) withText = header;
    }
    return withText;
}

Header requireHeader(std::string_view text, const std::filesystem::path& path) {
    Lines lines(text);
    if (const auto header = findHeader(lines)) return *header;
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

/// One word, or single letters apart. Leaves in `line` what follows the row.
std::string takeRow(std::string_view& line, std::size_t width) {
    std::string row(takeWord(line, separators));
    if (row.size() > 1) return row;
    for (std::string_view rest = line; row.size() < width; line = rest) {
        const std::string_view letter = takeWord(rest, separators);
        if (letter.size() != 1) break;
        row += letter;
    }
    return row;
}

void noteIgnoredText(GridFile& file, int line) {
    if (file.firstIgnoredLine == 0) file.firstIgnoredLine = line;
}

void addRow(GridFile& file, std::string_view line, int lineNumber, std::size_t width) {
    std::string row = takeRow(line, width);
    if (row.size() < width) {
        throw GridFileError( // The misspelling is the specified message's own.
            fmt::format("There was not enough colums. Saw {} need {}", row.size(), width),
            file.path, lineNumber);
    }
    if (row.size() > width || !line.empty()) noteIgnoredText(file, lineNumber);
    row.resize(width);
    file.rows.push_back(std::move(row));
    file.rowLines.push_back(lineNumber);
}

std::string describeLetter(char letter) {
    const bool printable = letter > ' ' && letter <= '~';
    return printable ? fmt::format("'{}'", letter) : "The character";
}

} // namespace

GridFile parseGridFile(std::string_view text, const std::filesystem::path& path) {
    const Header header = requireHeader(text, path);
    Lines lines = header.below;
    GridFile file{path, {}, {}, lines.number(), header.textFollows ? lines.number() : 0};
    const std::size_t height = parseSide(header.height, "rows", file);
    const std::size_t width = parseSide(header.width, "columns", file);

    while (file.rows.size() < height) {
        const auto line = lines.next();
        if (!line) {
            throw GridFileError(
                fmt::format("There was not enough rows! Saw {} need {}", file.rows.size(), height),
                path, lines.number());
        }
        addRow(file, *line, lines.number(), width);
    }
    if (lines.next()) noteIgnoredText(file, lines.number());
    return file;
}

Grid gemsIn(const GridFile& file) {
    const std::string allowed = std::string(gemLetters) + cleared;
    std::vector<std::string> rows;
    for (const std::string& written : file.rows) {
        const std::string& row = rows.emplace_back(lowerCase(written));
        const std::size_t col = row.find_first_not_of(allowed);
        if (col == std::string::npos) continue;
        throw GridFileError(fmt::format("{} at row {}, column {} is not a gem. Use {}",
                                        describeLetter(written[col]), rows.size(), col + 1,
                                        "r, g, b, y, o, p, w or x"),
                            file.path, file.rowLines[rows.size() - 1]);
    }
    return Grid(std::move(rows));
}

std::string warningAbout(const GridFile& file) {
    if (file.firstIgnoredLine == 0) return "";
    return fmt::format("{}:{}: warning: text past the declared {} by {} board is ignored",
                       toUtf8(file.path), file.firstIgnoredLine, file.rows.size(),
                       file.rows.front().size());
}

void writeGridFile(const Grid& grid, const std::filesystem::path& path) {
    writeFileAtomically(path,
                        fmt::format("{} {}\n{}\n", grid.height(), grid.width(), grid.toString()));
}

Grid Grid::createGrid(const std::filesystem::path& path) {
    return Grid(parseGridFile(readTextFile(path), path).rows);
}

bool Grid::save(const std::filesystem::path& path) const {
    try {
        writeGridFile(*this, path);
        return true;
    } catch (const GridFileError& error) {
        fmt::print(stderr, "{}\n", describe(error));
        return false;
    }
}

} // namespace gemline
