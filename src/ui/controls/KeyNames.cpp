#include "ui/controls/KeyNames.hpp"

#include "core/system/Platform.hpp"
#include "words/Translate.hpp"

namespace gemline::ui {
namespace {

std::string plainKeyName(Key key) {
    switch (key) {
    case Key::Enter: return trc("key", "Enter");
    case Key::Escape: return trc("key", "Esc");
    case Key::End: return trc("key", "End");
    default: return std::string(nameOf(key));
    }
}

} // namespace

std::string keyName(KeyPress press) {
    if (!press.control) return plainKeyName(press.key);
    return tr(platform::usesCommandKey ? msg("Cmd+{key}") : msg("Ctrl+{key}"),
              {{"key", plainKeyName(press.key)}});
}

} // namespace gemline::ui
