#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <type_traits>

namespace gemline {

/// A list that lives on the stack, so that the searches allocate nothing a move.
template <class T, int Capacity>
class FixedVector {
    static_assert(std::is_trivially_default_constructible_v<T>);

public:
    // Clearing the unused capacity would cost more than playing a move.
    // NOLINTBEGIN(modernize-use-equals-default)
    FixedVector() {}
    FixedVector(FixedVector&& other) noexcept : size_(other.size_) {
        std::ranges::copy(other, items_.begin());
    }
    // NOLINTEND(modernize-use-equals-default)
    FixedVector(const FixedVector&) = delete;
    FixedVector& operator=(const FixedVector&) = delete;
    FixedVector& operator=(FixedVector&&) = delete;
    ~FixedVector() = default;

    // NOLINTNEXTLINE(readability-identifier-naming): as in std::vector, for which it stands in
    void push_back(const T& item) {
        assert(size_ < Capacity);
        items_[static_cast<std::size_t>(size_++)] = item;
    }
    template <class Test>
    void eraseIf(Test test) {
        size_ = static_cast<int>(std::remove_if(begin(), end(), test) - begin());
    }
    void clear() { size_ = 0; }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    const T& operator[](int index) const { return begin()[index]; }

    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return begin() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }

private:
    std::array<T, static_cast<std::size_t>(Capacity)> items_;
    int size_ = 0;
};

} // namespace gemline
