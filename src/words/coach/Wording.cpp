#include "words/coach/Wording.hpp"

namespace gemline {
namespace {

struct ColourForms {
    Message block;
    Message gem = block;
    Message pair = block;
    Message run = block;
};

/// Pairs and runs are spoken of only under rules that have no wildcards.
ColourForms formsOf(BlockColour colour) {
    switch (colour) {
    case BlockColour::Green:
        // TRANSLATORS: Each colour is given in the form that its noun needs as a sentence's object,
        // as in "splits your green block". The context names the argument that it fills.
        return {msgc("blockColour", "green"), msgc("gemColour", "green"),
                msgc("pairColour", "green"), msgc("runColour", "green")};
    case BlockColour::Blue:
        return {msgc("blockColour", "blue"), msgc("gemColour", "blue"), msgc("pairColour", "blue"),
                msgc("runColour", "blue")};
    case BlockColour::Orange:
        return {msgc("blockColour", "orange"), msgc("gemColour", "orange"),
                msgc("pairColour", "orange"), msgc("runColour", "orange")};
    case BlockColour::Mixed: return {msgc("blockColour", "mixed")};
    case BlockColour::Wild: break;
    }
    // TRANSLATORS: A block of wildcards only.
    return {msgc("blockColour", "wild")};
}

} // namespace

std::string tr(const OwnedMessage& message, const Owner& owner, Arguments arguments) {
    arguments.emplace_back("name", owner.name);
    if (owner.person == Owner::Person::You) return tr(message.yours, arguments);
    return tr(owner.person == Owner::Person::They ? message.theirs : message.named, arguments);
}

Arguments argumentsOf(const MoveEffect& effect) {
    const ColourForms forms = formsOf(effect.block.colour);

    return {{"blockColour", tr(forms.block)}, {"gemColour", tr(forms.gem)},
            {"pairColour", tr(forms.pair)},   {"runColour", tr(forms.run)},
            {"length", effect.block.gems},    {"runs", effect.runs},
            {"blasted", effect.gemsBlasted},  {"count", std::abs(effect.lead)}};
}

std::string blockColourWord(BlockColour colour) {
    return tr(formsOf(colour).block);
}

std::string nextGemColourWord(GemType colour) {
    switch (colour) {
    // TRANSLATORS: In the form for a sentence's subject, as in "The next green gem can then score".
    case GemType::Green: return trc("nextColour", "green");
    case GemType::Blue: return trc("nextColour", "blue");
    case GemType::Orange: break;
    }
    return trc("nextColour", "orange");
}

} // namespace gemline
