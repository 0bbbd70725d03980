#pragma once

#include "core/util/Text.hpp"

#include <algorithm>
#include <optional>
#include <string_view>

namespace gemline {

/// The lines of a text that are not blank, ended by LF, CRLF or CR.
class Lines {
public:
    /// `padding` is what a blank line may hold, and what is trimmed from the others.
    Lines(std::string_view text, std::string_view padding) : rest_(text), padding_(padding) {}

    std::optional<std::string_view> next() {
        while (!rest_.empty()) {
            whole_ = rest_.substr(0, rest_.find_first_of("\r\n"));
            rest_.remove_prefix(whole_.size());
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2
                                                          : std::min<std::size_t>(rest_.size(), 1));
            ++number_;
            if (const auto content = trimmed(whole_, padding_); !content.empty()) return content;
        }
        return std::nullopt;
    }

    // Of the line last read.
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] std::string_view untrimmed() const { return whole_; }

private:
    std::string_view rest_;
    std::string_view padding_;
    std::string_view whole_;
    int number_ = 0;
};

} // namespace gemline
