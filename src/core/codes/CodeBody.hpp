#pragma once

#include "core/codes/Code.hpp"
#include "core/util/Range.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// A code's body is one large number, in which each value is a digit with a base of its own. So a
// value costs just what its range needs, and that range may depend on the values before it.
namespace gemline {

class CodeWriter {
public:
    /// @throws std::invalid_argument if it is out of the range.
    void number(int value, Range<int> range);
    void flag(bool value) { number(value ? 1 : 0, {0, 1}); }
    /// For one with no bound. The smaller it is, the less room it takes.
    void bigNumber(std::uint64_t value);
    /// UTF-8 of at most so many characters. @throws std::invalid_argument
    void characters(std::string_view text, int most);
    /// @throws std::invalid_argument unless isValidName().
    void name(std::string_view name);

    /// The whole code, as it is sent. It may be longer than `longestCode`.
    [[nodiscard]] std::string finish(CodeKind kind) const;

private:
    struct Digit {
        std::uint64_t value;
        std::uint64_t base;
    };

    std::vector<Digit> digits_;
};

/// Takes the values in the order, and with the ranges, that they were written in.
/// Each function throws CodeError if the body holds no such value.
class CodeReader {
public:
    explicit CodeReader(const Code& code);

    int number(Range<int> range);
    bool flag() { return number({0, 1}) == 1; }
    std::uint64_t bigNumber();
    /// It is printable().
    std::string characters(int most);
    /// It passes isValidName().
    std::string name();

    /// Requires that nothing is left.
    void finish() const;

private:
    std::vector<std::uint64_t> limbs_;
};

} // namespace gemline
