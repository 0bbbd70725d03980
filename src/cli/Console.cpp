#include "cli/Console.hpp"

#include "core/grid/board/Tile.hpp"
#include "core/util/Text.hpp"

#include <array>
#include <limits>

namespace gemline::cli {

std::optional<Line> Console::readLine() const {
    out.flush();
    std::array<char, longestLine + 1> buffer{};
    if (in.getline(buffer.data(), buffer.size())) {
        const auto length = static_cast<std::size_t>(in.gcount()) - (in.eof() ? 0 : 1);
        return Line{std::string(trimmed(withoutByteOrderMark({buffer.data(), length})))};
    }
    if (in.eof() || in.bad()) return std::nullopt;
    in.clear();
    in.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    return Line{"", true};
}

std::string Console::painted(std::string_view text, char gemLetter) const {
    constexpr std::array<int, gemLetters.size()> palette{196, 40, 33, 220, 208, 135, 250};
    const auto number = colourNumberOf(gemLetter);
    if (!colour || !number) return std::string(text);
    return fmt::format("\x1b[1;38;5;{}m{}\x1b[0m", palette.at(*number), text);
}

} // namespace gemline::cli
