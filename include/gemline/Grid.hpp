#pragma once

#include <gemline/GridFileError.hpp>
#include <gemline/Random.hpp>

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gemline {

enum class Direction : std::uint8_t { Up, Down, Left, Right };

enum class RefillOrder : std::uint8_t; // Private to the library.

/// A match-3 board of letters, with row 0 on top. An 'x' marks a cleared cell.
/// A row, column or size out of range throws std::out_of_range, unless noted.
class Grid {
public:
    using Direction = gemline::Direction;
    static constexpr Direction UP = Direction::Up;
    static constexpr Direction DOWN = Direction::Down;
    static constexpr Direction LEFT = Direction::Left;
    static constexpr Direction RIGHT = Direction::Right;

    static constexpr std::string_view gems = "rgby";
    static constexpr int maxSide = 4096;

    static char getRandomGem();
    static char getRandomGem(Random& random);

    /// A board of random gems, which may hold matches.
    Grid(int height, int width);
    Grid(int height, int width, Random& random);

    /// Keeps any letters as they are.
    /// @throws std::invalid_argument if the rows differ in length.
    explicit Grid(std::vector<std::string> rows);

    /// A grid that has been moved from has no rows and no columns.
    Grid(Grid&& other) noexcept;
    Grid& operator=(Grid&& other) noexcept;
    Grid(const Grid&) = default;
    Grid& operator=(const Grid&) = default;
    ~Grid() = default;

    /// @throws GridFileError if the file cannot be read or holds no valid grid.
    static Grid createGrid(const std::filesystem::path& path);

    /// Writes a grid file atomically. On failure prints why to standard error and returns false.
    bool save(const std::filesystem::path& path) const; // NOLINT(modernize-use-nodiscard)

    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] char at(int row, int col) const;

    /// One row a line, with no newline after the last.
    [[nodiscard]] std::string toString() const;
    [[nodiscard]] std::string extractRow(int row) const;
    [[nodiscard]] std::string extractColumn(int col) const;

    void fillBoard();
    void fillBoard(Random& random);

    /// `line` with each run of three or more equal gems replaced by 'x'.
    static std::string replaceSets(std::string_view line);

    /// Replaces the runs of all rows and columns at once, so that crossing runs both count.
    void replaceAll();

    /// Lets gems fall into cleared cells and fills the top with random ones.
    /// @returns whether there was a cell to fill.
    bool drop();
    bool drop(Random& random);

    /// Exchanges a gem with its neighbour, whether or not that makes a match.
    void swap(int row, int col, Direction direction); // NOLINT(bugprone-exception-escape)

    /// Whether the swap exchanges two different gems and lines up three.
    /// False, not an error, for a swap that leaves the board.
    [[nodiscard]] bool isLegalSwap(int row, int col, Direction direction) const;
    [[nodiscard]] bool hasMoves() const;

    bool operator==(const Grid&) const = default;

private:
    friend class Lattice; // The layout of cells_, which the game's rules share.
    friend class Cascade; // A turn of the game, which attaches itself to the steps below.

    template <class Attachment>
    bool replaceAll(Attachment& attachment);
    template <RefillOrder Order, class Attachment>
    bool drop(Attachment& attachment);

    int height_;
    int width_;
    std::vector<char> cells_;
};

} // namespace gemline
