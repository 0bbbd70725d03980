#include "desktop/ControlLog.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <utility>

namespace gemline::desktop {

ControlLog::ControlLog() {
    if (const char* path = std::getenv("GEMLINE_CONTROL_LOG")) path_ = path;
}

void ControlLog::noteFrame(const ui::App& app) {
    if (path_.empty()) return;
    std::string lines;
    for (const ui::Control& control : app.controls()) {
        if (control.id.empty() || !control.isInView()) continue;
        const ui::Rect rect =
            control.viewport ? control.rect.overlapWith(control.viewport->rect) : control.rect;
        const float scale = app.scale();
        lines += fmt::format("{} {:.1f} {:.1f} {:.1f} {:.1f}\n", control.id, rect.x * scale,
                             rect.y * scale, rect.width * scale, rect.height * scale);
    }
    if (std::exchange(written_, lines) == lines) return;
    // A reader must never see half of it.
    const std::filesystem::path draft = std::filesystem::path(path_) += ".new";
    std::ofstream(draft, std::ios::binary) << lines;
    std::error_code ignored;
    std::filesystem::rename(draft, path_, ignored);
}

} // namespace gemline::desktop
