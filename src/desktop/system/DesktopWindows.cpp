#include "desktop/system/Desktop.hpp"

#include <windows.h>

#include <commctrl.h>

#include <utility>

namespace gemline::desktop {
namespace {

ui::PixelBox boxOf(RECT rect) {
    return {{rect.left, rect.top}, {rect.right - rect.left, rect.bottom - rect.top}};
}

RECT withFrame(ui::PixelBox box) {
    const auto [corner, size] = box;
    RECT rect{corner.x, corner.y, corner.x + size.width, corner.y + size.height};
    ::AdjustWindowRect(&rect, WS_OVERLAPPEDWINDOW, FALSE);
    return rect;
}

/// Only the title bar needs room: the rest of a frame is an invisible margin to resize by.
BOOL CALLBACK addRoom(HMONITOR monitor, HDC /*context*/, RECT* /*whole*/, LPARAM list) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): how Windows hands it back
    auto& rooms = *reinterpret_cast<std::vector<ui::PixelBox>*>(list);
    MONITORINFO info{};
    info.cbSize = sizeof info;
    ::GetMonitorInfoW(monitor, &info);
    info.rcWork.top -= withFrame({}).top;
    const bool isPrimary = (info.dwFlags & MONITORINFOF_PRIMARY) != 0;
    rooms.insert(isPrimary ? rooms.begin() : rooms.end(), boxOf(info.rcWork));
    return TRUE;
}

class DesktopWindows final : public Desktop {
public:
    [[nodiscard]] std::vector<ui::PixelBox> rooms() const override {
        std::vector<ui::PixelBox> rooms;
        ::EnumDisplayMonitors(nullptr, nullptr, addRoom, reinterpret_cast<LPARAM>(&rooms));
        if (rooms.empty()) rooms.push_back({{}, smallestWindow});
        return rooms;
    }

    void adopt(sf::WindowHandle window) override {
        window_ = window;
        ::SetWindowSubclass(window_, overhear, 0, reinterpret_cast<DWORD_PTR>(this));
    }

    void place(ui::Placement placement) override {
        const auto [corner, size] = boxOf(withFrame(placement.box));
        if (::IsZoomed(window_) != FALSE) ::ShowWindow(window_, SW_RESTORE);
        ::SetWindowPos(window_, nullptr, corner.x, corner.y, size.width, size.height, SWP_NOZORDER);
        if (placement.isMaximised) ::ShowWindow(window_, SW_MAXIMIZE);
    }

    std::optional<ui::Placement> placement() override {
        if (::IsIconic(window_) != FALSE) return std::nullopt;
        RECT inside{};
        POINT corner{};
        ::GetClientRect(window_, &inside);
        ::ClientToScreen(window_, &corner);
        return ui::Placement{{{corner.x, corner.y}, boxOf(inside).size},
                             ::IsZoomed(window_) != FALSE};
    }

    bool takeExposure() override { return std::exchange(isExposed_, false); }

private:
    static LRESULT CALLBACK overhear(HWND window, UINT message, WPARAM first, LPARAM second,
                                     UINT_PTR /*id*/, DWORD_PTR self) {
        const LRESULT result = ::DefSubclassProc(window, message, first, second);
        // NOLINTBEGIN(performance-no-int-to-ptr): how Windows hands them over
        if (message == WM_PAINT) reinterpret_cast<DesktopWindows*>(self)->isExposed_ = true;
        if (message == WM_GETMINMAXINFO) {
            const WindowSize least = boxOf(withFrame({{}, smallestWindow})).size;
            reinterpret_cast<MINMAXINFO*>(second)->ptMinTrackSize = {least.width, least.height};
        }
        // NOLINTEND(performance-no-int-to-ptr)
        return result;
    }

    HWND window_ = nullptr;
    bool isExposed_ = false;
};

} // namespace

std::unique_ptr<Desktop> Desktop::connect() {
    return std::make_unique<DesktopWindows>();
}

} // namespace gemline::desktop
