#include "core/save/Settings.hpp"

#include "core/save/Document.hpp"

namespace gemline {
namespace {

void visitKnown(Fields& fields, Settings& settings) {
    fields.number("volume", settings.volume, volumes);
    fields.flag("muted", settings.muted);
    fields.name("animationSpeed", settings.pace);
    fields.flag("reducedMotion", settings.reducedMotion);
    fields.flag("fullScreen", settings.fullScreen);
    fields.number("windowWidth", settings.window.width, windowWidths);
    fields.number("windowHeight", settings.window.height, windowHeights);
}

void visit(Fields& all, Settings& settings) {
    all.optional().carrying(settings.unknownFields,
                            [&](Fields& fields) { visitKnown(fields, settings); });
}

} // namespace

std::string toDocument(Settings settings) {
    return writeDocument(settingsFormat, [&](Fields& fields) { visit(fields, settings); });
}

Settings parseSettings(std::string_view text, const std::filesystem::path& path) {
    Settings settings;
    readDocument(text, path, settingsFormat, [&](Fields& fields) { visit(fields, settings); });
    return settings;
}

} // namespace gemline
