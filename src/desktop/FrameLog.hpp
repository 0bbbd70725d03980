#pragma once

#include <ctime>
#include <fstream>

namespace gemline::desktop {

/// For benchmarks. If GEMLINE_FRAME_LOG names a file, each frame adds a line to it: the time in
/// milliseconds since 1970, the milliseconds of CPU that all threads used since the last, and
/// "action" or "ambient".
class FrameLog {
public:
    FrameLog();
    void noteFrame(bool isAmbient);

private:
    std::ofstream file_;
    std::clock_t lastCpu_ = 0;
};

} // namespace gemline::desktop
