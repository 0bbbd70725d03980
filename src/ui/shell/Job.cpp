#include "ui/shell/Job.hpp"

#include <vector>

namespace gemline::ui {

void runInBackground(std::function<void()> work) {
    static std::vector<std::future<void>> running; // Each waits for its thread when destroyed.
    std::erase_if(running, [](const std::future<void>& thread) { return isReady(thread); });
    running.push_back(std::async(std::launch::async, std::move(work)));
}

} // namespace gemline::ui
