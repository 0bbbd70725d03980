#pragma once

#include "core/save/format/Document.hpp"
#include "core/util/Content.hpp"

namespace gemline {

/// The list under `key` in one of the game's own JSON files, such as the badges.
template <class Item>
OpenList<Item> readContentList(std::string_view file, std::string_view format, const char* key,
                               void (*visit)(Fields&, Item&)) {
    OpenList<Item> items;
    readDocument(contentNamed(file), file, {format, 1, nullptr},
                 [&](Fields& fields) { fields.list(key, items, visit); });
    return items;
}

} // namespace gemline
