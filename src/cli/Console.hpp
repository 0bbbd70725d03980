#pragma once

#include <fmt/format.h>

#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

namespace gemline::cli {

inline constexpr int longestLine = 8192; ///< In bytes, and enough for any code.

struct Line {
    std::string text; ///< Trimmed. Empty if the line was too long.
    bool tooLong = false;
};

/// The program's streams. Tests put strings behind them.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool colour = false;
    bool showsProgress = false;

    /// Empty at the end of the input.
    [[nodiscard]] std::optional<Line> readLine() const;

    /// `text` in the colour of a Gem Grid letter, if colour is on.
    [[nodiscard]] std::string painted(std::string_view text, char gemLetter) const;

    template <class... Values>
    void say(fmt::format_string<Values...> format, Values&&... values) const {
        out << fmt::format(format, std::forward<Values>(values)...) << '\n';
    }
};

} // namespace gemline::cli
