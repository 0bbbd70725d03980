#pragma once

#include "core/codes/Code.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace gemline::cli {

/// Gathers a code that is pasted at the prompt, where each of its wrapped lines comes alone.
class PastedCode {
public:
    /// Whether the line begins a code or completes one, whatever else it says.
    [[nodiscard]] bool isSurelyCode(std::string_view line) const;
    /// Whether the line could be the middle of the code, if it is no command.
    [[nodiscard]] bool mayContinue(std::string_view line) const;
    /// Empty while it is cut short. @throws CodeError
    std::optional<Code> add(std::string_view line);

private:
    std::string beginning_;
};

} // namespace gemline::cli
