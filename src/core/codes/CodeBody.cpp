#include "core/codes/CodeBody.hpp"

#include "core/game/Duel.hpp"
#include "core/util/Text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <ranges>
#include <stdexcept>

namespace gemline {
namespace {

/// The large number is held in limbs of five letters each, the lowest first.
constexpr std::size_t lettersInALimb = 5;
constexpr std::uint64_t letterBase = codeLetters.size();
constexpr std::uint64_t limbBase = letterBase * letterBase * letterBase * letterBase * letterBase;

constexpr Range<int> nibbleCounts{0, 16};
constexpr Range<int> nibbleValues{0, 15};
/// A text takes the first of these that holds all its characters.
constexpr auto textAlphabets =
    std::to_array<Range<int>>({{0, 0x7F}, {0, 0x7FF}, {0, 0xFFFF}, {0, 0x10FFFF}});
constexpr Range<int> textAlphabetNumbers{0, textAlphabets.size() - 1};

std::uint64_t countOfValuesIn(Range<int> range) {
    return static_cast<std::uint64_t>(std::int64_t{range.most} - range.least + 1);
}

std::string utf8OfCharacter(unsigned character) {
    if (character < 0x80U) return {static_cast<char>(character)};
    std::string bytes;
    unsigned roomInFirst = 0x3F;
    for (; character > roomInFirst; character >>= 6U, roomInFirst >>= 1U)
        bytes.insert(bytes.begin(), static_cast<char>(0x80U | (character & 0x3FU)));
    return static_cast<char>((~roomInFirst << 1U) | character) + bytes;
}

} // namespace

void CodeWriter::number(int value, Range<int> range) {
    if (!range.contains(value)) throw std::invalid_argument("A code cannot hold this number");
    digits_.push_back({countOfValuesIn({range.least, value}) - 1, countOfValuesIn(range)});
}

void CodeWriter::bigNumber(std::uint64_t value) {
    const int nibbles = (64 - std::countl_zero(value) + 3) / 4;
    number(nibbles, nibbleCounts);
    for (int i = nibbles - 1; i >= 0; --i)
        number(static_cast<int>((value >> (4 * i)) & 0xFU), nibbleValues);
}

void CodeWriter::characters(std::string_view text, int most) {
    const std::u32string points = codePointsOf(text);
    const int highest = points.empty() ? 0 : static_cast<int>(std::ranges::max(points));
    const auto alphabet = std::ranges::lower_bound(textAlphabets, highest, {}, &Range<int>::most);
    number(static_cast<int>(points.size()), {0, most});
    number(static_cast<int>(alphabet - textAlphabets.begin()), textAlphabetNumbers);
    for (const char32_t point : points) number(static_cast<int>(point), *alphabet);
}

void CodeWriter::name(std::string_view name) {
    if (!isValidName(name)) throw std::invalid_argument("A code cannot hold this name");
    characters(name, longestName);
}

std::string CodeWriter::finish(CodeKind kind) const {
    std::vector<std::uint64_t> limbs{1}; // What a reader must be left with.
    for (auto [carry, base] : std::views::reverse(digits_)) {
        for (std::uint64_t& limb : limbs) {
            carry += limb * base;
            limb = carry % limbBase;
            carry /= limbBase;
        }
        for (; carry > 0; carry /= limbBase) limbs.push_back(carry % limbBase);
    }
    std::string body;
    for (std::uint64_t limb : limbs) {
        for (std::size_t i = 0; i < lettersInALimb; ++i, limb /= letterBase)
            body += codeLetters[static_cast<std::size_t>(limb % letterBase)];
    }
    body.erase(body.find_last_not_of('0') + 1);
    return toText({kind, body});
}

CodeReader::CodeReader(const Code& code) {
    for (std::size_t at = 0; at < code.body.size(); at += lettersInALimb) {
        std::uint64_t& limb = limbs_.emplace_back();
        for (const char letter :
             std::views::reverse(std::string_view(code.body).substr(at, lettersInALimb)))
            limb = limb * letterBase + codeLetters.find(letter);
    }
}

int CodeReader::number(Range<int> range) {
    requirePossible(range.least <= range.most);
    const std::uint64_t base = countOfValuesIn(range);
    std::uint64_t remainder = 0;
    for (std::uint64_t& limb : std::views::reverse(limbs_)) {
        remainder = remainder * limbBase + limb;
        limb = remainder / base;
        remainder %= base;
    }
    while (!limbs_.empty() && limbs_.back() == 0) limbs_.pop_back();
    requirePossible(!limbs_.empty());
    return static_cast<int>(range.least + static_cast<std::int64_t>(remainder));
}

std::uint64_t CodeReader::bigNumber() {
    std::uint64_t value = 0;
    for (int nibbles = number(nibbleCounts); nibbles > 0; --nibbles)
        value = (value << 4U) | static_cast<std::uint64_t>(number(nibbleValues));
    return value;
}

std::string CodeReader::characters(int most) {
    const int length = number({0, most});
    const Range<int> alphabet =
        textAlphabets.at(static_cast<std::size_t>(number(textAlphabetNumbers)));
    std::string text;
    for (int i = 0; i < length; ++i)
        text += utf8OfCharacter(static_cast<unsigned>(number(alphabet)));
    requirePossible(printable(text) == text);
    return text;
}

std::string CodeReader::name() {
    std::string name = characters(longestName);
    requirePossible(isValidName(name));
    return name;
}

void CodeReader::finish() const {
    requirePossible(limbs_.size() == 1 && limbs_.front() == 1);
}

} // namespace gemline
