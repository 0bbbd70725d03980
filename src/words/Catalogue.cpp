#include "words/Catalogue.hpp"

#include "core/util/Text.hpp"

#include <algorithm>
#include <ranges>

namespace gemline {
namespace {

// Places in the header of a .mo file.
constexpr std::size_t messageCountAt = 8;
constexpr std::size_t originalsAt = 12;
constexpr std::size_t translationsAt = 16;

constexpr char afterContext = '\4';
constexpr std::string_view betweenForms{"\0", 1};

std::size_t numberAt(Bytes file, std::size_t offset) {
    std::size_t number = 0;
    for (std::size_t byte = 4; byte-- > 0;) number = (number << 8U) | file[offset + byte];
    return number;
}

/// Each entry of a table is a length and an offset.
std::string_view textAt(Bytes file, std::size_t table, std::size_t index) {
    const std::size_t entry = numberAt(file, table) + 8 * index;
    const Bytes text = file.subspan(numberAt(file, entry + 4), numberAt(file, entry));
    return {reinterpret_cast<const char*>(text.data()), text.size()};
}

} // namespace

std::optional<std::string> CompiledCatalogue::find(Message message, std::uint64_t count) const {
    const Bytes file = catalogueBytes(file_);
    if (file.empty()) return std::nullopt;
    std::string key(message.context);
    if (!key.empty()) key += afterContext;
    key += message.english;

    const auto keyAt = [file](std::size_t index) {
        const std::string_view forms = textAt(file, originalsAt, index);
        return forms.substr(0, forms.find(betweenForms));
    };
    const auto indices = std::views::iota(
        std::uint32_t{0}, static_cast<std::uint32_t>(numberAt(file, messageCountAt)));
    const auto found = std::ranges::lower_bound(indices, std::string_view(key), {}, keyAt);
    if (message.english.empty() || found == indices.end() || keyAt(*found) != key)
        return std::nullopt;

    const auto forms = split(textAt(file, translationsAt, *found), betweenForms);
    return std::string(forms[std::min(pluralRule_(count), forms.size() - 1)]);
}

} // namespace gemline
