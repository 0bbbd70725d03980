#include "core/grid/generator/BoardFeatures.hpp"

#include "core/grid/text/LevelText.hpp"
#include "core/util/Text.hpp"

namespace gemline {

BoardFeatures featuresNamed(std::string_view names) {
    BoardFeatures named;
    for (std::string_view name; !(name = takeWord(names)).empty();)
        named.add({rowFor(boardFeatureTable, name, &BoardFeatureRow::name).kind});
    return named;
}

BoardFeatures featuresIn(std::string_view cells) {
    BoardFeatures used;
    for (const BoardFeatureRow& row : boardFeatureTable) {
        if (cells.find_first_of(row.symbols) != std::string_view::npos) used.add({row.kind});
    }
    return used;
}

BoardFeatures featuresOn(const Board& layout) {
    BoardFeatures used;
    for (const std::string& row : toLevelRows(layout)) used.add(featuresIn(row));
    return used;
}

} // namespace gemline
