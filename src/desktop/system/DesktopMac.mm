#include "desktop/system/Desktop.hpp"

#import <AppKit/AppKit.h>

#include <algorithm>

namespace gemline::desktop {
namespace {

/// Cocoa measures upwards from the bottom of the main screen. This turns either way into the other.
NSRect flipped(NSRect rect) {
    rect.origin.y = NSMaxY([[[NSScreen screens] firstObject] frame]) - NSMaxY(rect);
    return rect;
}

ui::PixelBox boxOf(NSRect cocoa) {
    const NSRect rect = flipped(cocoa);
    return {{static_cast<int>(rect.origin.x), static_cast<int>(rect.origin.y)},
            {static_cast<int>(rect.size.width), static_cast<int>(rect.size.height)}};
}

/// macOS keeps a covered window's picture, and there Sfml.cpp finds the foreign letters. When the
/// session ends, SFML closes the window as the player would.
class DesktopMac final : public Desktop {
public:
    [[nodiscard]] std::vector<ui::PixelBox> workAreas() const override {
        std::vector<ui::PixelBox> areas;
        for (NSScreen* screen in [NSScreen screens]) {
            areas.push_back(boxOf([NSWindow contentRectForFrameRect:[screen visibleFrame]
                                                          styleMask:NSWindowStyleMaskTitled]));
        }
        if (areas.empty()) areas.push_back({{}, smallestWindow});
        return areas;
    }

    double refreshRate() override {
        NSInteger fastest = 0;
        if (@available(macOS 12, *)) {
            for (NSScreen* screen in [NSScreen screens])
                fastest = std::max(fastest, [screen maximumFramesPerSecond]);
        }
        return static_cast<double>(fastest);
    }

    void adopt(sf::WindowHandle window) override {
        window_ = static_cast<NSWindow*>(window);
        [window_ setContentMinSize:NSMakeSize(smallestWindow.width, smallestWindow.height)];
        [window_ setCollectionBehavior:NSWindowCollectionBehaviorFullScreenPrimary];
    }

    void place(ui::Placement placement) override {
        const auto [corner, size] = placement.box;
        const NSRect inside = flipped(NSMakeRect(corner.x, corner.y, size.width, size.height));
        [window_ setFrame:[window_ frameRectForContentRect:inside] display:YES];
        if (placement.isMaximised && ![window_ isZoomed]) [window_ zoom:nil];
        // SFML learns of a new size only from this, which Cocoa sends after a drag or an animation.
        [[window_ contentView] viewDidEndLiveResize];
    }

    std::optional<ui::Placement> placement() override {
        if (isMinimised() || isFullScreen()) return std::nullopt;
        return ui::Placement{boxOf([window_ contentRectForFrameRect:[window_ frame]]),
                             [window_ isZoomed] != NO};
    }

    bool isMinimised() override { return [window_ isMiniaturized] != NO; }

    void setFullScreen(bool isOn) override {
        if (isOn != isFullScreen()) [window_ toggleFullScreen:nil];
    }

    bool isFullScreen() override {
        return ([window_ styleMask] & NSWindowStyleMaskFullScreen) != 0;
    }

private:
    NSWindow* window_ = nil;
};

} // namespace

std::vector<std::string> preferredLanguages() {
    std::vector<std::string> names;
    @autoreleasepool {
        for (NSString* name in [NSLocale preferredLanguages]) names.emplace_back([name UTF8String]);
    }
    return names;
}

std::unique_ptr<Desktop> Desktop::connect() {
    return std::make_unique<DesktopMac>();
}

} // namespace gemline::desktop
