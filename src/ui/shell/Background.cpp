#include "ui/shell/Background.hpp"

#include "core/util/Futures.hpp"

#include <utility>
#include <vector>

namespace gemline::ui {
namespace {

WorkQueue* workQueue = nullptr;

} // namespace

void runInBackground(BackgroundWork work) {
    if (workQueue != nullptr) return workQueue->waiting_.push_back(std::move(work));
    static std::vector<std::future<void>> running; // Each waits for its thread when destroyed.
    std::erase_if(running, [](const std::future<void>& thread) { return isReady(thread); });
    running.push_back(std::async(std::launch::async, [work = std::move(work)] {
        while (!work()) {
        }
    }));
}

WorkQueue::WorkQueue() {
    workQueue = this;
}

WorkQueue::~WorkQueue() {
    workQueue = nullptr;
}

void WorkQueue::step() {
    if (waiting_.empty()) return;
    BackgroundWork work = std::move(waiting_.front());
    waiting_.pop_front();
    if (!work()) waiting_.push_back(std::move(work));
}

} // namespace gemline::ui
