#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <mutex>
#include <vector>

namespace gemline {

/// Calls `work(task)` for each task from 0 to `tasks - 1`, on so many threads.
/// `onProgress` is given the number that are finished, by one thread at a time.
inline void forEachInParallel(std::size_t tasks, int threads,
                              const std::function<void(std::size_t)>& work,
                              const std::function<void(int)>& onProgress) {
    std::atomic<std::size_t> next = 0;
    std::mutex progress;
    int finished = 0;
    const auto takeTasks = [&] {
        for (std::size_t task = next++; task < tasks; task = next++) {
            work(task);
            const std::scoped_lock lock(progress);
            onProgress(++finished);
        }
    };
    std::vector<std::future<void>> workers(static_cast<std::size_t>(threads));
    for (auto& worker : workers) worker = std::async(std::launch::async, takeTasks);
    for (auto& worker : workers) worker.get();
}

} // namespace gemline
