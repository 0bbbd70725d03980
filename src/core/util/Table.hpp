#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <stdexcept>

namespace gemline {

/// A row of a table that says what it is for, so that no table depends on an enum's order.
template <class Key, class Value>
struct Entry {
    Key key;
    Value value;
};

/// The row whose `field` is `key`. @throws std::out_of_range if the table lacks it.
template <class Table, class Key, class Field>
constexpr const auto& rowFor(const Table& table, const Key& key, Field field) {
    for (const auto& row : table) {
        if (std::invoke(field, row) == key) return row;
    }
    throw std::out_of_range("A table lacks a row");
}

template <class Key, class Value, std::size_t Size>
constexpr Value lookUp(const std::array<Entry<Key, Value>, Size>& table, Key key) {
    return rowFor(table, key, &Entry<Key, Value>::key).value;
}

} // namespace gemline
