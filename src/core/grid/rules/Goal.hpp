#pragma once

#include "core/grid/board/Tile.hpp"
#include "core/util/Overloaded.hpp"
#include "core/util/Range.hpp"

#include <span>
#include <variant>

namespace gemline {

inline constexpr Range<int> goalAmounts{1, 10'000'000};

/// One thing that a level asks for.
struct Goal {
    struct Colour {
        char letter;
        bool operator==(const Colour&) const = default;
    };
    struct Points {
        bool operator==(const Points&) const = default;
    };

    /// Points to score, gems to collect, specials to make, or a family of terrain to clear away.
    using Subject = std::variant<Points, Colour, Special, Terrain>;

    Subject subject;
    int amount = 0; ///< For terrain, 0 means that it must all go.

    /// Calls the one of `cases` that takes this subject. Each kind needs a case of its own, so a
    /// new kind does not compile until every user of goals has said what it means there.
    template <class... Cases>
    [[nodiscard]] auto visit(Cases... cases) const {
        static_assert(sizeof...(Cases) == std::variant_size_v<decltype(subject)>);
        return std::visit(Overloaded{cases...}, subject);
    }

    bool operator==(const Goal&) const = default;
};

/// Up to three, held in place so that a search copies a position without allocating.
class Goals {
public:
    static constexpr std::size_t most = 3;

    void add(const Goal& goal) { goals_.at(size_++) = goal; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] bool include(const Goal& goal) const {
        return std::ranges::find(begin(), end(), goal) != end();
    }
    /// Null if none has this subject.
    [[nodiscard]] const Goal* about(const Goal::Subject& subject) const {
        for (const Goal& goal : *this) {
            if (goal.subject == subject) return &goal;
        }
        return nullptr;
    }
    [[nodiscard]] const Goal* begin() const { return goals_.data(); }
    [[nodiscard]] const Goal* end() const { return begin() + size_; }

    bool operator==(const Goals&) const = default;

private:
    std::array<Goal, most> goals_{};
    std::size_t size_ = 0;
};

} // namespace gemline
