#include "cli/PastedCode.hpp"

#include "core/util/Text.hpp"

#include <utility>

namespace gemline::cli {

bool PastedCode::wants(std::string_view line) const {
    if (holdsCode(line)) return true;
    const bool isOneWord = trimmed(line, "> ").find_first_not_of(codeLetters) == std::string::npos;
    return !beginning_.empty() && (isOneWord || holdsSoundCode(beginning_ + std::string(line)));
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
