#pragma once

namespace gemline::desktop {

/// Holds a connection to the display, if there is one. SFML aborts where there is none.
class DisplayConnection {
public:
    DisplayConnection();
    ~DisplayConnection();
    DisplayConnection(const DisplayConnection&) = delete;
    DisplayConnection(DisplayConnection&&) = delete;
    DisplayConnection& operator=(const DisplayConnection&) = delete;
    DisplayConnection& operator=(DisplayConnection&&) = delete;

    [[nodiscard]] bool isOpen() const { return handle_ != nullptr; }

private:
    /// Kept open because an X server resets when its last client leaves, and would then refuse
    /// SFML's own connection.
    void* handle_;
};

} // namespace gemline::desktop
