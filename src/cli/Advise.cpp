#include "cli/Commands.hpp"
#include "core/row/RowText.hpp"
#include "core/util/Text.hpp"

#include <stdexcept>

namespace gemline::cli {
namespace {

std::string adviceOn(const Line& line, const AdviseCommand& command) {
    if (line.tooLong) {
        throw std::invalid_argument(fmt::format("The line is longer than {} bytes", longestLine));
    }
    if (!isUtf8Text(line.text)) throw std::invalid_argument("The line is not UTF-8 text");
    const RowPosition position = parsePosition(line.text, command.rules);
    return toString(chooseMove(command.adviser, position), position.mover);
}

} // namespace

int run(const Console& console, const AdviseCommand& command) {
    int status = 0;
    for (long long number = 1; const auto line = console.readLine(); ++number) {
        if (line->text.empty() && !line->tooLong) continue;
        try {
            console.out << adviceOn(*line, command) << '\n' << std::flush;
        } catch (const std::invalid_argument& error) {
            console.err << fmt::format("line {}: {}\n", number, error.what());
            status = 1;
        }
    }
    return status;
}

} // namespace gemline::cli
