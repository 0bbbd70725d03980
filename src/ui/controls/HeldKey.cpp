#include "ui/controls/HeldKey.hpp"

namespace gemline::ui {
namespace {

constexpr int framesBeforeAnyKeyboardRepeats = 9;
constexpr float secondsBeforeAnyKeyboardRepeats = 0.14F;
/// On a slow machine the repeats begin before so many frames have passed.
constexpr int slowFramesOfAHold = 3;
constexpr float secondsOfAHold = 0.2F;
constexpr int framesTooFewToLiftAFinger = 2;

} // namespace

void HeldKey::nextFrame(float seconds) {
    if (framesUp_ > framesTooFewToLiftAFinger) return;
    if (framesUp_) {
        ++*framesUp_;
    } else {
        ++framesDown_;
        secondsDown_ += seconds;
    }
}

bool HeldKey::goesDown(Key key) {
    if (key != key_ || !hasStayedDown()) *this = {};
    key_ = key;
    framesUp_.reset();
    hasRepeated_ = isLongHold();
    return hasRepeated_;
}

void HeldKey::goesUp() {
    if (!framesUp_) framesUp_ = 0;
}

bool HeldKey::mayHaveBegunToRepeat() const {
    return framesDown_ >= framesBeforeAnyKeyboardRepeats &&
           secondsDown_ >= secondsBeforeAnyKeyboardRepeats;
}

bool HeldKey::isLongHold() const {
    return mayHaveBegunToRepeat() ||
           (framesDown_ >= slowFramesOfAHold && secondsDown_ >= secondsOfAHold);
}

bool HeldKey::hasStayedDown() const {
    const bool mayBeFalseRelease = hasRepeated_ || mayHaveBegunToRepeat();
    return !framesUp_ || (mayBeFalseRelease && framesUp_ <= framesTooFewToLiftAFinger);
}

} // namespace gemline::ui
