#include "core/system/Platform.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <atomic>
#include <cstdlib>
#include <system_error>

namespace gemline::platform {
namespace {

std::atomic<bool> askedToEnd = false;

BOOL WINAPI noteRequestToEnd(DWORD /*request*/) {
    askedToEnd = true;
    return TRUE;
}

[[noreturn]] void closeAndThrow(HANDLE file) {
    const DWORD cause = ::GetLastError();
    if (file != INVALID_HANDLE_VALUE) ::CloseHandle(file);
    throw std::system_error(static_cast<int>(cause), std::system_category());
}

HANDLE openOrThrow(const std::filesystem::path& path, DWORD sharing, DWORD creation) {
    HANDLE file = ::CreateFileW(path.c_str(), GENERIC_WRITE, sharing, nullptr, creation,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) closeAndThrow(file);
    return file;
}

std::filesystem::path pathIn(const wchar_t* variable) {
    const wchar_t* value = ::_wgetenv(variable);
    return value != nullptr ? value : L"";
}

double seconds(FILETIME time) {
    constexpr double ticksASecond = 1e7;
    const auto ticks = (std::uint64_t{time.dwHighDateTime} << 32) | time.dwLowDateTime;
    return static_cast<double>(ticks) / ticksASecond;
}

} // namespace

void writeNewFile(const std::filesystem::path& path, std::string_view bytes) {
    HANDLE file = openOrThrow(path, 0, CREATE_NEW);
    DWORD written = 0;
    if (!::WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) ||
        !::FlushFileBuffers(file)) {
        closeAndThrow(file);
    }
    ::CloseHandle(file);
}

void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    if (::MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return;
    closeAndThrow(INVALID_HANDLE_VALUE);
}

void surviveFileSizeLimit() {}

void returnLargeBlocksPromptly() {}

void catchRequestsToEnd() {
    ::SetConsoleCtrlHandler(noteRequestToEnd, TRUE);
}

bool isAskedToEnd() {
    return askedToEnd;
}

std::tm localTime(std::time_t time) {
    std::tm local{};
    ::localtime_s(&local, &time);
    return local;
}

std::filesystem::path homeFolder() {
    return pathIn(L"USERPROFILE");
}

std::filesystem::path userDataFolder() {
    const std::filesystem::path data = pathIn(L"APPDATA");
    return data.empty() ? data : data / "Gemline";
}

bool isTerminal(std::FILE* stream) {
    const auto console = reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
    DWORD mode = 0;
    if (!::GetConsoleMode(console, &mode)) return false;
    // A console takes colour codes only when asked to.
    return stream == stdin || ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

double threadCpuSeconds() {
    FILETIME created{};
    FILETIME exited{};
    FILETIME kernel{};
    FILETIME user{};
    ::GetThreadTimes(::GetCurrentThread(), &created, &exited, &kernel, &user);
    return seconds(kernel) + seconds(user);
}

FileLock::FileLock(const std::filesystem::path& path)
    : handle_(reinterpret_cast<std::intptr_t>(
          openOrThrow(path, FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_ALWAYS))) {}

bool FileLock::tryToTake() const {
    OVERLAPPED fromStart{};
    if (::LockFileEx(reinterpret_cast<HANDLE>(handle_),
                     LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &fromStart)) {
        return true;
    }
    if (::GetLastError() != ERROR_LOCK_VIOLATION) closeAndThrow(INVALID_HANDLE_VALUE);
    return false;
}

FileLock::~FileLock() {
    ::CloseHandle(reinterpret_cast<HANDLE>(handle_));
}

StandardErrorSilencer::StandardErrorSilencer() : original_(::_dup(2)) {
    if (original_ < 0) return; // A windowed program may have no standard error.
    const int nowhere = ::_open("NUL", _O_WRONLY);
    ::_dup2(nowhere, 2);
    ::_close(nowhere);
}

StandardErrorSilencer::~StandardErrorSilencer() {
    if (original_ < 0) return;
    ::_dup2(original_, 2);
    ::_close(original_);
}

} // namespace gemline::platform
