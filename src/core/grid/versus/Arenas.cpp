#include "core/grid/versus/Arenas.hpp"

#include "core/grid/text/LevelText.hpp"
#include "core/grid/text/WorldNames.hpp"
#include "core/util/Content.hpp"
#include "core/util/Lines.hpp"

#include <fmt/format.h>

namespace gemline {

Opponent rivalOfArena(std::string_view world) {
    const std::vector<std::string>& worlds = levelWorldNames();
    const auto place = static_cast<std::size_t>(std::ranges::find(worlds, world) - worlds.begin());
    return allOf<Opponent>().at(place * allOf<Opponent>().size() / worlds.size());
}

std::optional<Board> layoutOfArena(std::string_view world) {
    std::vector<std::string> rows;
    for (Lines lines(contentNamed(fmt::format("arenas/{}.txt", world)), whitespace);
         const auto row = lines.next();)
        rows.emplace_back(*row);
    return rows.empty() ? std::nullopt : std::optional(parseLevelRows(rows));
}

} // namespace gemline
