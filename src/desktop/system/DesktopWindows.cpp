#include "desktop/system/Desktop.hpp"

#include <windows.h>

#include <commctrl.h>

#include <algorithm>
#include <array>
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

MONITORINFOEXW infoOf(HMONITOR monitor) {
    MONITORINFOEXW info{};
    info.cbSize = sizeof info;
    ::GetMonitorInfoW(monitor, &info);
    return info;
}

BOOL CALLBACK addMonitor(HMONITOR monitor, HDC /*context*/, RECT* /*whole*/, LPARAM list) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): how Windows hands it back
    auto& monitors = *reinterpret_cast<std::vector<MONITORINFOEXW>*>(list);
    const MONITORINFOEXW info = infoOf(monitor);
    const bool isPrimary = (info.dwFlags & MONITORINFOF_PRIMARY) != 0;
    monitors.insert(isPrimary ? monitors.begin() : monitors.end(), info);
    return TRUE;
}

/// The primary one comes first.
std::vector<MONITORINFOEXW> allMonitors() {
    std::vector<MONITORINFOEXW> monitors;
    ::EnumDisplayMonitors(nullptr, nullptr, addMonitor, reinterpret_cast<LPARAM>(&monitors));
    return monitors;
}

double fastestRefreshRate() {
    DWORD fastest = 0;
    for (const MONITORINFOEXW& monitor : allMonitors()) {
        DEVMODEW mode{};
        mode.dmSize = sizeof mode;
        ::EnumDisplaySettingsW(monitor.szDevice, ENUM_CURRENT_SETTINGS, &mode);
        fastest = std::max(fastest, mode.dmDisplayFrequency);
    }
    return fastest;
}

class DesktopWindows final : public Desktop {
public:
    [[nodiscard]] std::vector<ui::PixelBox> workAreas() const override {
        std::vector<ui::PixelBox> areas;
        for (MONITORINFOEXW monitor : allMonitors()) {
            // Only the title bar needs room: the rest of a frame is an invisible margin.
            monitor.rcWork.top -= withFrame({}).top;
            areas.push_back(boxOf(monitor.rcWork));
        }
        if (areas.empty()) areas.push_back({{}, smallestWindow});
        return areas;
    }

    double refreshRate() override {
        if (!refreshRate_) refreshRate_ = fastestRefreshRate();
        return *refreshRate_;
    }

    void adopt(sf::WindowHandle window) override {
        window_ = window;
        ::SetWindowSubclass(window_, windowProcedure, 0, reinterpret_cast<DWORD_PTR>(this));
    }

    void place(ui::Placement placement) override {
        const auto [corner, size] = boxOf(withFrame(placement.box));
        if (::IsZoomed(window_) != FALSE) ::ShowWindow(window_, SW_RESTORE);
        ::SetWindowPos(window_, nullptr, corner.x, corner.y, size.width, size.height, SWP_NOZORDER);
        if (placement.isMaximised) ::ShowWindow(window_, SW_MAXIMIZE);
    }

    std::optional<ui::Placement> placement() override {
        if (isMinimised() || isFullScreen()) return std::nullopt;
        RECT inside{};
        POINT corner{};
        ::GetClientRect(window_, &inside);
        ::ClientToScreen(window_, &corner);
        return ui::Placement{{{corner.x, corner.y}, boxOf(inside).size},
                             ::IsZoomed(window_) != FALSE};
    }

    bool isMinimised() override { return ::IsIconic(window_) != FALSE; }

    void setFullScreen(bool isOn) override {
        if (isOn && !windowed_) enterFullScreen();
        if (!isOn && windowed_) leaveFullScreen();
    }

    bool isFullScreen() override { return windowed_.has_value(); }
    bool takeExposure() override { return std::exchange(isExposed_, false); }

private:
    static constexpr LONG frameStyles = WS_CAPTION | WS_THICKFRAME | WS_MAXIMIZEBOX;

    [[nodiscard]] HMONITOR monitor() const {
        return ::MonitorFromWindow(window_, MONITOR_DEFAULTTONEAREST);
    }

    [[nodiscard]] LONG style() const { return ::GetWindowLongW(window_, GWL_STYLE); }

    /// A window with no frame that covers its monitor is full screen to Windows, and hides the
    /// taskbar unless it is maximised.
    void enterFullScreen() {
        HMONITOR home = monitor();
        windowed_.emplace().length = sizeof(WINDOWPLACEMENT);
        ::GetWindowPlacement(window_, &*windowed_);
        if (::IsZoomed(window_) != FALSE) ::ShowWindow(window_, SW_RESTORE);
        ::SetWindowLongW(window_, GWL_STYLE, style() & ~frameStyles);
        cover(home);
    }

    void leaveFullScreen() {
        const WINDOWPLACEMENT windowed = *std::exchange(windowed_, std::nullopt);
        ::SetWindowLongW(window_, GWL_STYLE, style() | frameStyles);
        ::SetWindowPos(window_, nullptr, 0, 0, 0, 0,
                       SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
        ::SetWindowPlacement(window_, &windowed);
    }

    void cover(HMONITOR whole) {
        const auto [corner, size] = boxOf(infoOf(whole).rcMonitor);
        ::SetWindowPos(window_, nullptr, corner.x, corner.y, size.width, size.height,
                       SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
    }

    void note(UINT message, WPARAM first) {
        if (message == WM_PAINT) isExposed_ = true;
        if (message == WM_ENDSESSION && first != FALSE) noteSessionEnd();
        if (message != WM_DISPLAYCHANGE) return;
        refreshRate_.reset();
        if (windowed_ && !isMinimised()) cover(monitor());
    }

    static LRESULT CALLBACK windowProcedure(HWND window, UINT message, WPARAM first, LPARAM second,
                                            UINT_PTR /*id*/, DWORD_PTR self) {
        // NOLINTBEGIN(performance-no-int-to-ptr): how Windows hands them over
        reinterpret_cast<DesktopWindows*>(self)->note(message, first);
        const LRESULT result = ::DefSubclassProc(window, message, first, second);
        if (message == WM_GETMINMAXINFO) {
            const WindowSize least = boxOf(withFrame({{}, smallestWindow})).size;
            reinterpret_cast<MINMAXINFO*>(second)->ptMinTrackSize = {least.width, least.height};
        }
        // NOLINTEND(performance-no-int-to-ptr)
        return result;
    }

    HWND window_ = nullptr;
    std::optional<WINDOWPLACEMENT> windowed_; ///< Where it returns to from full screen.
    std::optional<double> refreshRate_;
    bool isExposed_ = false;
};

} // namespace

std::vector<std::string> preferredLanguages() {
    std::array<wchar_t, 512> list{};
    ULONG count = 0;
    auto size = static_cast<ULONG>(list.size());
    if (::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &size) == 0)
        return {};
    // Each name is ASCII, and ends with a NUL.
    std::vector<std::string> names(1);
    for (const wchar_t letter : std::span(list).first(size)) {
        letter == 0 ? void(names.emplace_back())
                    : names.back().push_back(static_cast<char>(letter));
    }
    return names;
}

std::unique_ptr<Desktop> Desktop::connect() {
    return std::make_unique<DesktopWindows>();
}

} // namespace gemline::desktop
