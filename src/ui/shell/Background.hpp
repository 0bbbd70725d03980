#pragma once

#include <deque>
#include <functional>

namespace gemline::ui {

/// Each call does a piece of it. @returns whether that was the last.
using BackgroundWork = std::function<bool()>;

/// On a thread of its own, unless there is a WorkQueue. The program waits for it before it ends,
/// but nothing else does.
void runInBackground(BackgroundWork work);

/// For a program without threads. While one lives, all background work waits here, and its owner
/// does it between frames.
class WorkQueue {
public:
    WorkQueue();
    ~WorkQueue();
    WorkQueue(const WorkQueue&) = delete;
    WorkQueue(WorkQueue&&) = delete;
    WorkQueue& operator=(const WorkQueue&) = delete;
    WorkQueue& operator=(WorkQueue&&) = delete;

    [[nodiscard]] bool isEmpty() const { return waiting_.empty(); }
    /// One piece. The works take turns, so that a long one holds up no other.
    void step();

private:
    friend void runInBackground(BackgroundWork work);

    std::deque<BackgroundWork> waiting_;
};

} // namespace gemline::ui
