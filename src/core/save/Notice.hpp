#pragma once

#include <cstdint>
#include <string>

namespace gemline {

/// Something that the player should know about a file.
struct Notice {
    enum class Kind : std::uint8_t {
        HelpedBefore,
        PlayedFurther,
        GameSetAside,
        // About a game by code.
        CodeOpenedBefore,
        OldCode,
        OwnCode,
        EndingsCrossed,
        GameMovedOn,
        // Troubles with the storage.
        LockNotReleased,
        DiskFull,
        NoPermission,
        StorageRefused,
        NotSaving,
        NotReading,
        DamagedFileKept,
        FileLeftAlone,
        RecordsRestored,
        RecordsKeptBeside,
        // About a file that the player has named.
        ExtraTextIgnored,
        UnknownWorld,
        DoubtfulStars,
        HoleReadAsGem,
        FlagsIgnoredBySave,
        FlagsIgnoredByLevel,
        BoardSaved,
        GameSaved,
    };

    Kind kind = Kind::GameSaved;
    std::string detail; ///< In English, with the path and the cause, for a terminal.
};

} // namespace gemline
