#include "words/NoticeWords.hpp"

#include "words/Translate.hpp"

namespace gemline {

std::string briefOf(Notice::Kind kind) {
    using enum Notice::Kind;
    switch (kind) {
    case HelpedBefore: return tr("You have seen these gems before, so this game is assisted.");
    case PlayedFurther:
        return tr("Going back counts as an undo. To avoid that, Continue from the title.");
    case GameSetAside: return tr("Your earlier game is kept under Your games.");
    case CodeOpenedBefore: return tr("You have already opened that code. Nothing has changed.");
    case OldCode: return tr("That is an old code. Here is the game as it stands.");
    case OwnCode: return tr("That is your own code, for your friend to open.");
    case EndingsCrossed: return tr("This game had ended here before that code came.");
    case GameMovedOn: return tr("This game has moved on. Here it is as it stands.");
    case LockNotReleased:
        return tr("Another Gemline is not responding. Your game is kept under Your games.");
    case DiskFull: return tr("Progress is not being saved: the disk is full.");
    case NoPermission:
        return tr("Progress is not being saved: the game may not write to its folder.");
    case StorageRefused:
        return tr("Progress is not being saved: the game is allowed no storage here.");
    case NotSaving: return tr("Progress is not being saved: the game's folder cannot be written.");
    case NotReading: return tr("Your saved games cannot be read.");
    case DamagedFileKept: return tr("A saved file was damaged. A copy of it is kept.");
    case FileLeftAlone:
        return tr("A saved file cannot be read by this Gemline, and is left as it is.");
    case RecordsRestored: return tr("Your records are restored from their last good copy.");
    case RecordsKeptBeside:
        return tr("Your records' file cannot be written. New ones are kept beside it.");
    case ExtraTextIgnored: return tr("Text past the board's declared size was ignored.");
    case UnknownWorld: return tr("The level's world is unknown.");
    case DoubtfulStars: return tr("The level's star scores may be misread.");
    case HoleReadAsGem: return tr("An x in the level was read as a gem.");
    case FlagsIgnoredBySave: return tr("A saved game keeps its own rules and seed.");
    case FlagsIgnoredByLevel: return tr("A level keeps its own rules.");
    case BoardSaved: return tr("Board saved, without specials or score.");
    case GameSaved: break;
    }
    return tr("Game saved.");
}

} // namespace gemline
