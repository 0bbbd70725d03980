#include "cli/PastedCode.hpp"

#include "core/util/Text.hpp"

#include <utility>

namespace gemline::cli {

bool PastedCode::isSurelyCode(std::string_view line) const {
    return holdsCode(line) ||
           (!beginning_.empty() && holdsSoundCode(beginning_ + std::string(line)));
}

bool PastedCode::mayContinue(std::string_view line) const {
    return !beginning_.empty() &&
           trimmed(line, "> ").find_first_not_of(codeLetters) == std::string::npos;
}

std::optional<Code> PastedCode::add(std::string_view line) {
    std::string text = std::exchange(beginning_, {}).append(line);
    try {
        return findCode(text);
    } catch (const CodeError& error) {
        if (error.fault() != CodeFault::CutShort) throw;
        beginning_ = std::move(text);
        return std::nullopt;
    }
}

} // namespace gemline::cli
