#include <gemline/GemList.hpp>

#include "core/row/Blocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace gemline {

// Delegating makes the destructor run, without recursion, should an allocation fail midway.
GemList::GemList(const GemList& other) : GemList() {
    for (const Gem& gem : other) insertBefore(gem, size_);
}

GemList::GemList(GemList&& other) noexcept {
    swap(other);
}

GemList& GemList::operator=(const GemList& other) {
    GemList(other).swap(*this);
    return *this;
}

GemList& GemList::operator=(GemList&& other) noexcept {
    GemList(std::move(other)).swap(*this);
    return *this;
}

// Left to itself each node would destroy the next, one stack frame a gem.
GemList::~GemList() {
    while (head_) head_ = std::move(head_->next);
}

std::string GemList::toString() const {
    std::string text;
    for (const Gem& gem : *this) text.append(text.empty() ? "" : " -> ").append(gem.toString());
    return text;
}

int GemList::score() const {
    return blockScore(*this);
}

void GemList::draw(Canvas& canvas, double y) const {
    int index = 0;
    for (const Gem& gem : *this) gem.draw(canvas, canvas.indexToX(index++), y);
}

void GemList::insertBefore(Gem gem, int index) {
    if (index < 0) throw std::out_of_range(fmt::format("Cannot insert before index {}", index));
    auto node = std::make_unique<Node>(Node{gem, nullptr});
    std::unique_ptr<Node>& link = linkAfter(nodeBefore(index));
    node->next = std::move(link);
    link = std::move(node);
    if (!link->next) tail_ = link.get();
    ++size_;
}

Gem GemList::removeAt(int index) {
    if (index < 0 || index >= size_) {
        throw std::out_of_range(fmt::format("No gem at index {} in a list of {}", index, size_));
    }
    Node* previous = nodeBefore(index);
    std::unique_ptr<Node>& link = linkAfter(previous);
    const Gem removed = link->gem;
    link = std::move(link->next);
    if (!link) tail_ = previous;
    --size_;
    return removed;
}

bool GemList::operator==(const GemList& other) const {
    return std::ranges::equal(*this, other);
}

void GemList::swap(GemList& other) noexcept {
    std::swap(head_, other.head_);
    std::swap(tail_, other.tail_);
    std::swap(size_, other.size_);
}

/// Null at the front of the list.
GemList::Node* GemList::nodeBefore(int index) {
    if (index >= size_) return tail_;
    Node* node = nullptr;
    for (int i = 0; i < index; ++i) node = linkAfter(node).get();
    return node;
}

std::unique_ptr<GemList::Node>& GemList::linkAfter(Node* node) {
    return node != nullptr ? node->next : head_;
}

} // namespace gemline
