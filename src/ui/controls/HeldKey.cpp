#include "ui/controls/HeldKey.hpp"

namespace gemline::ui {
namespace {

constexpr int framesBeforeAnyKeyboardRepeats = 9;
constexpr int framesTooFewToLiftAFinger = 2;

} // namespace

bool HeldKey::goesDown(Key key) {
    if (key != key_ || !hasStayedDown()) wentDown_ = now_;
    key_ = key;
    wentUp_.reset();
    return now_ - wentDown_ >= framesBeforeAnyKeyboardRepeats;
}

void HeldKey::goesUp() {
    if (!wentUp_) wentUp_ = now_;
}

bool HeldKey::hasStayedDown() const {
    return !wentUp_ || (*wentUp_ - wentDown_ >= framesBeforeAnyKeyboardRepeats &&
                        now_ - *wentUp_ <= framesTooFewToLiftAFinger);
}

} // namespace gemline::ui
