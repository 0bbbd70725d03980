#include "core/system/Platform.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <system_error>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gemline::platform {
namespace {

constexpr mode_t readableAndWritable = 0666; // The user's umask narrows this.

volatile std::sig_atomic_t askedToEnd = 0;

[[noreturn]] void closeAndThrow(int file) {
    const int cause = errno;
    if (file >= 0) ::close(file);
    throw std::system_error(cause, std::generic_category());
}

int openOrThrow(const std::filesystem::path& path, int flags) {
    const int file = ::open(path.c_str(), flags | O_CLOEXEC, readableAndWritable);
    if (file < 0) closeAndThrow(file);
    return file;
}

std::filesystem::path pathIn(const char* variable) {
    const char* value = std::getenv(variable);
    return value != nullptr ? value : "";
}

} // namespace

void writeNewFile(const std::filesystem::path& path, std::string_view bytes) {
    const int file = openOrThrow(path, O_WRONLY | O_CREAT | O_EXCL);
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) closeAndThrow(file);
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    if (::fsync(file) != 0) closeAndThrow(file);
    if (::close(file) != 0) closeAndThrow(-1);
}

void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
    // The file is in place by now, so a folder that cannot be opened or flushed is no failure.
    const int folder = ::open(to.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

void returnLargeBlocksPromptly() {
#ifdef __GLIBC__
    ::mallopt(M_MMAP_THRESHOLD, 512 * 1024);  // NOLINT(concurrency-mt-unsafe): before any thread
    ::mallopt(M_TRIM_THRESHOLD, 2048 * 1024); // NOLINT(concurrency-mt-unsafe)
#endif
}

void catchRequestsToEnd() {
    for (const int request : {SIGTERM, SIGINT, SIGHUP}) {
        const auto before = std::signal(request, [](int /*request*/) { askedToEnd = 1; });
        if (before == SIG_IGN) std::signal(request, SIG_IGN); // As under nohup.
    }
}

bool isAskedToEnd() {
    return askedToEnd != 0;
}

std::tm localTime(std::time_t time) {
    ::tzset();
    std::tm local{};
    ::localtime_r(&time, &local);
    return local;
}

std::filesystem::path homeFolder() {
    return pathIn("HOME");
}

std::filesystem::path userDataFolder() {
    const std::filesystem::path home = homeFolder();
#ifdef __APPLE__
    return home.empty() ? home : home / "Library/Application Support/Gemline";
#else
    // The XDG specification says to ignore a relative path.
    if (const auto data = pathIn("XDG_DATA_HOME"); data.is_absolute()) return data / "gemline";
    return home.empty() ? home : home / ".local/share/gemline";
#endif
}

double threadCpuSeconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(openOrThrow(path, O_RDWR | O_CREAT)) {}

bool FileLock::tryToTake() const {
    if (::flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK && errno != EINTR) closeAndThrow(-1);
    return false;
}

FileLock::~FileLock() {
    ::close(static_cast<int>(handle_));
}

} // namespace gemline::platform
