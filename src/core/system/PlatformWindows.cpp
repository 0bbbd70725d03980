#include "core/system/Platform.hpp"

#include <windows.h>

#include <atomic>
#include <cstdlib>
#include <system_error>

namespace gemline::platform {
namespace {

std::atomic<bool> askedToEnd = false;

BOOL WINAPI noteRequestToEnd(DWORD request) {
    askedToEnd = true;
    // When its console closes, a program is ended as soon as this returns. This has a thread of
    // its own, so it holds on for as long as Windows allows, while the program saves and exits.
    constexpr DWORD longestWait = 5000;
    if (request != CTRL_C_EVENT && request != CTRL_BREAK_EVENT) ::Sleep(longestWait);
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

bool isHeldUp(DWORD cause) {
    return cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION ||
           cause == ERROR_LOCK_VIOLATION;
}

HANDLE handleIn(std::intptr_t number) {
    return reinterpret_cast<HANDLE>(number); // NOLINT(performance-no-int-to-ptr)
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
    const auto size = static_cast<DWORD>(bytes.size());
    if (::WriteFile(file, bytes.data(), size, &written, nullptr) == FALSE ||
        ::FlushFileBuffers(file) == FALSE) {
        closeAndThrow(file);
    }
    ::CloseHandle(file);
}

void replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    constexpr DWORD longestWait = 512; // In milliseconds. They add up to twice this.
    for (DWORD wait = 1; ::MoveFileExW(from.c_str(), to.c_str(), how) == FALSE; wait *= 2) {
        if (wait > longestWait || !isHeldUp(::GetLastError())) closeAndThrow(INVALID_HANDLE_VALUE);
        ::Sleep(wait);
    }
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
    constexpr DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
    if (::LockFileEx(handleIn(handle_), how, 0, 1, 0, &fromStart) != FALSE) return true;
    if (::GetLastError() != ERROR_LOCK_VIOLATION) closeAndThrow(INVALID_HANDLE_VALUE);
    return false;
}

FileLock::~FileLock() {
    ::CloseHandle(handleIn(handle_));
}

} // namespace gemline::platform
