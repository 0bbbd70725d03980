#pragma once

#include <gemline/Canvas.hpp>
#include <gemline/Gem.hpp>

#include <cstddef>
#include <iterator>
#include <memory>
#include <string>

namespace gemline {

/// A player's row of gems, as a singly linked list.
class GemList {
    struct Node {
        Gem gem;
        std::unique_ptr<Node> next;
    };

public:
    /// A forward iterator. It stays valid until its own gem is removed.
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Gem;
        using difference_type = std::ptrdiff_t;
        using pointer = const Gem*;
        using reference = const Gem&;

        Iterator() = default;

        reference operator*() const { return node_->gem; }
        pointer operator->() const { return &node_->gem; }
        Iterator& operator++() { return *this = Iterator(node_->next.get()); }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        friend class GemList;
        explicit Iterator(const Node* node) : node_(node) {}

        const Node* node_ = nullptr;
    };

    GemList() noexcept = default; // g++ 12 crashes deducing noexcept for an array of lists.
    GemList(const GemList& other);
    GemList(GemList&& other) noexcept;
    GemList& operator=(const GemList& other);
    GemList& operator=(GemList&& other) noexcept;
    ~GemList();

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Iterator begin() const { return Iterator(head_.get()); }
    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): ranges call it on a list
    [[nodiscard]] Iterator end() const { return {}; }

    /// "BLUE 20 -> BLUE 10", or "" for an empty list.
    [[nodiscard]] std::string toString() const;

    /// Each block of one colour scores its points times its number of gems.
    /// A score past the range of int is held at the end of that range.
    [[nodiscard]] int score() const;

    /// Draws each gem at (canvas.indexToX(its index), y).
    void draw(Canvas& canvas, double y) const;

    /// Appends if `index` is past the end. Takes constant time at either end.
    /// @throws std::out_of_range if `index` is negative.
    void insertBefore(Gem gem, int index);

    /// Removes a gem and returns it.
    /// @throws std::out_of_range if there is no gem at `index`.
    Gem removeAt(int index);

    bool operator==(const GemList& other) const;

private:
    void swap(GemList& other) noexcept;
    Node* nodeBefore(int index);
    std::unique_ptr<Node>& linkAfter(Node* node);

    std::unique_ptr<Node> head_;
    Node* tail_ = nullptr;
    int size_ = 0;
};

} // namespace gemline
