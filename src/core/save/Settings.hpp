#pragma once

#include "core/grid/session/GridSetup.hpp"
#include "core/row/RowSession.hpp"
#include "core/util/Names.hpp"
#include "core/util/Range.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace gemline {

enum class Pace : std::uint8_t { Slow, Normal, Fast };

constexpr auto namesOf(Pace /*tag*/) {
    using enum Pace;
    return std::to_array<Named<Pace>>({{Slow, "slow"}, {Normal, "normal"}, {Fast, "fast"}});
}

/// In pixels.
struct WindowSize {
    int width = 0;
    int height = 0;

    bool operator==(const WindowSize&) const = default;
};

/// The top left of a window's inside, among the pixels of all screens.
struct WindowCorner {
    int x = 0;
    int y = 0;

    bool operator==(const WindowCorner&) const = default;
};

inline constexpr WindowSize usualWindow{1280, 800};
inline constexpr Range<int> windowWidths{360, 7680};
inline constexpr Range<int> windowHeights{360, 4320};
inline constexpr Range<int> windowCoordinates{-100'000, 100'000};
inline constexpr Range<int> volumes{0, 100};
inline constexpr Range<int> textSizes{100, 150}; ///< In percent.

struct Settings {
    int volume = 70;
    bool muted = false;
    Pace pace = Pace::Normal;
    bool reducedMotion = false;
    bool fullScreen = false;
    WindowSize window = usualWindow;      ///< While it is neither maximised nor on the full screen.
    std::optional<WindowCorner> corner{}; ///< Empty until the player has moved or resized it.
    bool maximised = false;
    int musicVolume = 60;
    bool musicInBackground = false; ///< While another window has the focus.
    bool lowEffects = false;
    bool glintsMoves = true;
    bool hasTutor = false; ///< Who asks before a costly move of Gem Row.
    int textSize = textSizes.least;
    std::string language{}; ///< Its code; empty for the system's.
    PerSeat<std::string>
        portraits{}; ///< Of the people at Gem Row's table; empty for the seat's usual.
    /// The player's last choices. Seeds, puzzles and levels are not among them.
    GridSetup grid{};
    RowSetup row{.players = {{Player{}, Player{"", Opponent::Easy}}}};
    /// Empty for a friend at this screen. People have the names that `row` gives them.
    std::optional<Opponent> versusRival = Opponent::Easy;
    MatchFormat match = MatchFormat::Single;
    std::vector<std::string> lessonsSeen{};
    std::string gemSet{}; ///< Empty for the first.
    std::string unknownFields{};

    bool operator==(const Settings&) const = default;
};

/// `settings`, with each field that differs between `before` and `after` as `after` has it. That is
/// how two copies of the game can each change a setting, and neither lose the other's.
Settings withChanges(const Settings& settings, const Settings& before, const Settings& after);

std::string toDocument(Settings settings);

/// @throws FileError
Settings parseSettings(std::string_view text, const std::filesystem::path& path);

} // namespace gemline
