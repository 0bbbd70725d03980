#include "core/grid/text/Symbols.hpp"

#include <fmt/format.h>

namespace gemline {
namespace {

/// In the order of the legend.
constexpr auto marks = std::to_array<Entry<Special, char>>({{Special::None, ' '},
                                                            {Special::Flame, '+'},
                                                            {Special::Star, '*'},
                                                            {Special::Nova, '#'},
                                                            {Special::Prism, '@'}});

} // namespace

char markOf(Special special) {
    return lookUp(marks, special);
}

Special specialMarked(char mark) {
    const auto found = std::ranges::find(marks, mark, &Entry<Special, char>::value);
    return found != marks.end() ? found->key : Special::None;
}

std::string legendOfSpecials() {
    std::vector<std::string> entries;
    for (const auto& [special, mark] : marks) {
        if (special != Special::None)
            entries.push_back(fmt::format("{} {}", mark, nameOf(special)));
    }
    return joinedChoices(entries, ", ", ", ");
}

std::string legendOf(Terrain terrain) {
    return fmt::format("{} {}", rulesOf(terrain).symbol, nameOf(terrain));
}

} // namespace gemline
