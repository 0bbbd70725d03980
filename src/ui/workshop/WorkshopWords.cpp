#include "ui/workshop/WorkshopWords.hpp"

#include "ui/grid/board/BoardSpeech.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

constexpr auto wordsOfFaults = [] {
    using enum LevelFault::Kind;
    return std::to_array<Entry<LevelFault::Kind, Message>>({
        {AlreadyMatched, msg("These gems already match. Change one of them.")},
        {RelicAtBottom, msg("This relic is already at the bottom. Put it higher.")},
        {FuseBurntOut, msg("This fuse has no moves left. Paint it again.")},
        {PortalLacksExit, msg("Now choose the cell where this portal comes out.")},
        {PortalLacksEntrance, msg("Now choose the cell where gems enter this portal.")},
        {PortalRepeated, msg("A portal has just two ends. Erase one of these.")},
        {BeltsMerge, msg("This belt runs into another. Turn it, or erase it.")},
        {BeltOfOneCell, msg("A belt needs two cells or more. Drag to draw it.")},
        {SpringAtBottom, msg("This spring's relics have nowhere to fall. Put it higher.")},
        {SpringLacksGoal, msg("This spring needs a goal that counts relics.")},
        {ColourNeverComes, msg("A goal asks for a colour that the level lacks.")},
        {TerrainAbsent, msg("A goal asks for something that is not on the board.")},
        {TooLittleTerrain, msg("A goal asks for more than is on the board.")},
        {NoGoal, msg("Paint something to clear, or choose a goal.")},
        {NoRoomForMove, msg("The board leaves no room for a move.")},
    });
}();

constexpr auto wordsOfTerrainBrushes = std::to_array<Entry<Terrain, Message>>({
    {Terrain::None, msg("Eraser: it leaves a plain cell, for any gem.")},
    {Terrain::Gap, msg("Gap: it shapes the board. Gems fall past it.")},
    {Terrain::Ice, msg("Ice: it melts when its gem is cleared.")},
    {Terrain::ThickIce, msg("Thick ice: it takes two clearings.")},
    {Terrain::Stone, msg("Stone: a match beside it breaks it.")},
    {Terrain::HardStone, msg("Hard stone: it takes two hits.")},
    {Terrain::Chain, msg("Chain: its gem can match, but cannot move.")},
    {Terrain::Relic, msg("Relic: it must be brought to the bottom.")},
    {Terrain::Moss, msg("Moss: it spreads after a move that clears none.")},
    {Terrain::Fuse, msg("Fuse: its gem must be cleared in time.")},
    {Terrain::Earth, msg("Earth: a match beside it digs it out.")},
    {Terrain::Treasure, msg("Treasure: a match beside it digs it up.")},
});

Message wordsOfFixtureBrush(Fixture fixture) {
    if (fixture.isPortalEnd())
        return msg("Portal: choose where gems go in, then where they come out.");
    if (rulesOf(fixture).carries) return msg("Conveyor: drag the way that it should run.");
    return rulesOf(fixture).gives == Terrain::Relic
               ? msg("Spring: it gives a relic every few moves.")
               : msg("Spring: it gives a fuse every few moves.");
}

} // namespace

std::string labelOf(Difficulty difficulty) {
    constexpr auto labels = std::to_array<Entry<Difficulty, Message>>(
        {{Difficulty::Easy, msgc("difficulty", "Easy")},
         {Difficulty::Medium, msgc("difficulty", "Medium")},
         {Difficulty::Hard, msgc("difficulty", "Hard")},
         {Difficulty::Fiendish, msgc("difficulty", "Fiendish")}});
    return tr(lookUp(labels, difficulty));
}

std::string sentenceAbout(const LevelFault& fault) {
    return tr(lookUp(wordsOfFaults, fault.kind));
}

std::string sentenceAbout(const LevelCell& brush) {
    if (brush.fixture != Fixture{}) return tr(wordsOfFixtureBrush(brush.fixture));
    const Tile tile = brush.tile;
    if (tile.terrain != Terrain::None || !tile.isGem())
        return tr(lookUp(wordsOfTerrainBrushes,
                         tile.terrain != Terrain::None ? tile.terrain : brush.floor));
    // TRANSLATORS: The piece is a colour or a special gem, such as "red" or "flame".
    return tr("The level starts with this here: {piece}.",
              {{"piece", tile.special != Special::None ? spokenName(tile.special)
                                                       : spokenColour(tile.letter)}});
}

} // namespace gemline::ui
