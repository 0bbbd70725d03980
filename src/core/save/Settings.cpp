#include "core/save/Settings.hpp"

#include "core/save/format/Document.hpp"
#include "core/save/format/DuelSave.hpp"

#include <nlohmann/json.hpp>

namespace gemline {
namespace {

void visitChoices(Fields& fields, GridSetup& grid) {
    fields.number("rows", grid.height, dealtSides);
    fields.number("columns", grid.width, dealtSides);
    fields.number("colours", grid.colours, colourCounts);
    fields.flag("specials", grid.specials);
    fields.flag("plain", grid.plain);
}

void visitChoices(Fields& fields, RowSetup& row) {
    fields.name("rules", row.rules);
    visitPlayers(fields, row.players);
}

void visitCorner(Fields& fields, WindowCorner& corner) {
    fields.number("x", corner.x, windowCoordinates);
    fields.number("y", corner.y, windowCoordinates);
}

void visitKnown(Fields& fields, Settings& settings) {
    fields.number("volume", settings.volume, volumes);
    fields.flag("muted", settings.muted);
    fields.name("animationSpeed", settings.pace);
    fields.flag("reducedMotion", settings.reducedMotion);
    fields.flag("fullScreen", settings.fullScreen);
    fields.number("windowWidth", settings.window.width, windowWidths);
    fields.number("windowHeight", settings.window.height, windowHeights);
    fields.object("windowCorner", settings.corner, visitCorner);
    fields.flag("maximised", settings.maximised);
    // 1.0.0 had one volume, and whoever set that to nothing wanted silence.
    if (fields.lacks("musicVolume") && settings.volume == 0) settings.musicVolume = 0;
    fields.number("musicVolume", settings.musicVolume, volumes);
    fields.flag("musicInBackground", settings.musicInBackground);
    fields.flag("lowEffects", settings.lowEffects);
    fields.flag("glintsMoves", settings.glintsMoves);
    fields.flag("tutor", settings.hasTutor);
    fields.number("textSize", settings.textSize, textSizes);
    fields.text("language", settings.language);
    fields.text("portrait1", settings.portraits[Seat::One]);
    fields.text("portrait2", settings.portraits[Seat::Two]);
    fields.object("grid", [&](Fields& inner) { visitChoices(inner, settings.grid); });
    fields.object("row", [&](Fields& inner) { visitChoices(inner, settings.row); });
    fields.name("versusRival", settings.versusRival, "human");
    fields.name("match", settings.match);
    fields.text("gemSet", settings.gemSet);
    fields.texts("lessonsSeen", settings.lessonsSeen);
}

void visit(Fields& all, Settings& settings) {
    all.optional().carrying(settings.unknownFields,
                            [&](Fields& fields) { visitKnown(fields, settings); });
}

} // namespace

Settings withChanges(const Settings& settings, const Settings& before, const Settings& after) {
    const auto asJson = [](const Settings& any) { return nlohmann::json::parse(toDocument(any)); };
    nlohmann::json merged = asJson(settings);
    nlohmann::json old = asJson(before);
    const nlohmann::json changed = asJson(after);
    for (const auto& field : changed.items()) {
        if (old[field.key()] != field.value()) merged[field.key()] = field.value();
    }
    return parseSettings(merged.dump(), "");
}

std::string toDocument(Settings settings) {
    return writeDocument(settingsFormat, [&](Fields& fields) { visit(fields, settings); });
}

Settings parseSettings(std::string_view text, const std::filesystem::path& path) {
    Settings settings;
    readDocument(text, path, settingsFormat, [&](Fields& fields) { visit(fields, settings); });
    return settings;
}

} // namespace gemline
