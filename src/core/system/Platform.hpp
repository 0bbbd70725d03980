#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string_view>

// Files, signals and clocks, which differ between operating systems. Failures throw
// std::system_error.
namespace gemline::platform {

#ifdef __APPLE__
inline constexpr bool usesCommandKey = true;
#else
inline constexpr bool usesCommandKey = false;
#endif

/// Creates a file that must not exist yet, and returns once the bytes are on the disk.
void writeNewFile(const std::filesystem::path& path, std::string_view bytes);

/// Renames over `to`, and returns once the new name is on the disk. On Windows it waits up to a
/// second for another program, such as a virus scanner, to let go of either file.
void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Makes a write past the user's limit on file sizes fail, where it would end the program.
void surviveFileSizeLimit();

/// Has large blocks given back to the system as soon as they are freed. glibc would otherwise keep
/// the space of a decoded painting for each thread that ever loaded one.
void returnLargeBlocksPromptly();

/// From now on a request to end, such as SIGTERM, only makes isAskedToEnd() true.
void catchRequestsToEnd();
bool isAskedToEnd();

std::tm localTime(std::time_t time);

/// Where this user's programs keep their data, or an empty path if the user has no home.
std::filesystem::path userDataFolder();

/// The user's home folder, or an empty path.
std::filesystem::path homeFolder();

/// CPU time used by the calling thread, for benchmarks.
double threadCpuSeconds();

/// A lock that other processes respect. It is held until this is destroyed, or the program dies.
class FileLock {
public:
    explicit FileLock(const std::filesystem::path& path);
    ~FileLock();
    FileLock(const FileLock&) = delete;
    FileLock(FileLock&&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    FileLock& operator=(FileLock&&) = delete;

    /// Does not wait. @returns false if another holds it.
    [[nodiscard]] bool tryToTake() const;

private:
    std::intptr_t handle_;
};

} // namespace gemline::platform
