#include "desktop/FrameLog.hpp"

#include <chrono>
#include <cstdlib>
#include <utility>

namespace gemline::desktop {

FrameLog::FrameLog() {
    if (const char* path = std::getenv("GEMLINE_FRAME_LOG")) file_.open(path, std::ios::app);
}

void FrameLog::noteFrame(bool isAmbient) {
    if (!file_.is_open()) return;
    using namespace std::chrono;
    const std::clock_t before = std::exchange(lastCpu_, std::clock());
    file_ << duration_cast<milliseconds>(system_clock::now().time_since_epoch()).count() << ' '
          << static_cast<double>(lastCpu_ - before) * 1000 / CLOCKS_PER_SEC
          << (isAmbient ? " ambient\n" : " action\n") << std::flush;
}

} // namespace gemline::desktop
