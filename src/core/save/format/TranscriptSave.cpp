#include "core/save/format/TranscriptSave.hpp"

#include "core/save/format/DuelSave.hpp"
#include "core/util/Text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace gemline {
namespace {

void visitHexBytes(Fields& fields, const char* key, std::vector<std::uint8_t>& bytes) {
    std::string digits = fmt::format("{:02x}", fmt::join(bytes, ""));
    fields.text(key, digits);
    bytes.resize((digits.size() + 1) / 2);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        const auto pair = std::string_view(digits).substr(2 * index, 2);
        const auto byte = parseInteger<std::uint8_t>(pair, 16);
        if (!byte || pair.size() < 2) Fields::refuse(key, "pairs of hexadecimal digits");
        bytes[index] = *byte;
    }
}

} // namespace

void visitTranscript(Fields& fields, Transcript& transcript) {
    fields.bigNumber("seed", transcript.seed);
    fields.name("starter", transcript.starter);
    visitPlayers(fields, transcript.players);
    fields.name("resigned", transcript.resigned, "nobody");
    visitHexBytes(fields, "moves", transcript.moves);
    visitHexBytes(fields, "salts", transcript.salts);
}

} // namespace gemline
