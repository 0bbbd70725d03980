#pragma once

#include "core/storage/Storage.hpp"
#include "core/system/Files.hpp"

#include <chrono>
#include <condition_variable>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <system_error>
#include <utility>

namespace gemline::test {

/// A Storage with no folder and no lock, as a browser has. It can be made to stall or to fail,
/// and its transactions wait for the test to run them.
class MemoryStorage final : public Storage {
public:
    /// What outlasts a profile, and is shared with the test.
    class Disk {
    public:
        void stall(bool isStalled) {
            const std::scoped_lock lock(mutex_);
            isStalled_ = isStalled;
            woken_.notify_all();
        }
        /// Writes fail if the name starts so.
        void refuse(std::optional<std::string> start) {
            const std::scoped_lock lock(mutex_);
            refused_ = std::move(start);
        }
        /// Read and written, since the last call.
        std::size_t takeBytesMoved() {
            const std::scoped_lock lock(mutex_);
            return std::exchange(bytesMoved_, 0);
        }
        /// Runs the work of the transaction that has waited longest. @returns whether one had.
        bool beginTransaction() {
            if (transactions_.empty()) return false;
            beforeTransaction_ = documents_;
            transactions_.front().work();
            return true;
        }
        /// With an error, it is rolled back.
        void endTransaction(std::error_code error = {}) {
            if (error) documents_ = beforeTransaction_;
            const auto done = std::move(transactions_.front().done);
            transactions_.pop_front();
            done(error);
        }

    private:
        friend class MemoryStorage;

        using Contents =
            std::map<std::string, std::pair<std::string, std::filesystem::file_time_type>>;
        struct Transaction {
            std::function<void()> work;
            std::function<void(std::error_code)> done;
        };

        std::unique_lock<std::mutex> access() {
            std::unique_lock lock(mutex_);
            if (!woken_.wait_for(lock, std::chrono::seconds(30), [this] { return !isStalled_; }))
                throw FileError("The test never let the disk go on", "memory");
            return lock;
        }

        std::mutex mutex_;
        std::condition_variable woken_;
        Contents documents_;
        Contents beforeTransaction_;
        std::deque<Transaction> transactions_;
        std::filesystem::file_time_type time_ = std::filesystem::file_time_type::clock::now();
        std::optional<std::string> refused_;
        std::size_t bytesMoved_ = 0;
        bool isStalled_ = false;
    };

    explicit MemoryStorage(Disk& disk) : disk_(disk) {}

    [[nodiscard]] std::vector<DocumentInfo> list(const std::string& prefix) const override {
        const auto lock = disk_.access();
        std::vector<DocumentInfo> found;
        for (const auto& [name, document] : disk_.documents_) {
            if (name.starts_with(prefix) && name.find('/', prefix.size()) == std::string::npos)
                found.push_back({name, document.first.size(), document.second});
        }
        return found;
    }
    [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
        const auto lock = disk_.access();
        const auto found = disk_.documents_.find(name);
        if (found == disk_.documents_.end()) return std::nullopt;
        disk_.bytesMoved_ += found->second.first.size();
        return found->second.first;
    }
    void write(const std::string& name, std::string_view text) override {
        const auto lock = disk_.access();
        if (disk_.refused_ && name.starts_with(*disk_.refused_))
            throw FileError("Cannot write", name);
        disk_.documents_[name] = {std::string(text), disk_.time_ += std::chrono::milliseconds(1)};
        disk_.bytesMoved_ += text.size();
    }
    void rename(const std::string& from, const std::string& to) override {
        write(to, read(from).value());
        remove(from);
    }
    void remove(const std::string& name) override {
        const auto lock = disk_.access();
        disk_.documents_.erase(name);
    }
    [[nodiscard]] std::filesystem::path locationOf(const std::string& name) const override {
        return name;
    }
    void transact(std::function<void()> work, std::function<void(std::error_code)> done) override {
        disk_.transactions_.push_back({std::move(work), std::move(done)});
    }

private:
    Disk& disk_;
};

} // namespace gemline::test
