#pragma once

#include "core/row/coach/MoveEffect.hpp"
#include "words/Translate.hpp"

// What all of the coach's texts share.

namespace gemline {

/// Whose a row is. Each has whole sentences of its own, since possessives inflect.
struct Owner {
    enum class Person : std::uint8_t { You, Named, They };

    Person person = Person::You;
    std::string name{};

    static Owner named(std::string name) { return {Person::Named, std::move(name)}; }
};

/// The default speaks to the mover.
struct RowOwners {
    Owner mover{};
    Owner other{Owner::Person::They};

    /// Of the row that a move went into.
    [[nodiscard]] const Owner& of(const MoveEffect& effect) const {
        return effect.inOwnRow ? mover : other;
    }
};

/// One sentence, for each kind of owner.
struct OwnedMessage {
    Message yours;
    Message named = yours;  ///< Its argument "name" is the owner's.
    Message theirs = named; ///< A sentence about the mover's row needs none.
};

std::string tr(const OwnedMessage& message, const Owner& owner, Arguments arguments = {});

/// A colour in the forms that agree with a block, a gem, a pair and a run, and the move's figures.
Arguments argumentsOf(const MoveEffect& effect);

/// In the form that agrees with a block.
std::string blockColourWord(BlockColour colour);
std::string nextGemColourWord(GemType colour);

} // namespace gemline
