#include "core/system/Streams.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

#include <array>
#include <iostream>
#include <sstream>
#include <string_view>

namespace gemline::platform {
namespace {

std::wstring utf16Of(std::string_view utf8) {
    std::wstring utf16(utf8.size(), L'\0');
    utf16.resize(static_cast<std::size_t>(
        ::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), static_cast<int>(utf8.size()), utf16.data(),
                              static_cast<int>(utf16.size()))));
    return utf16;
}

std::string utf8Of(std::wstring_view utf16) {
    constexpr int mostBytesEach = 3;
    std::string utf8(utf16.size() * mostBytesEach, '\0');
    utf8.resize(static_cast<std::size_t>(
        ::WideCharToMultiByte(CP_UTF8, 0, utf16.data(), static_cast<int>(utf16.size()), utf8.data(),
                              static_cast<int>(utf8.size()), nullptr, nullptr)));
    return utf8;
}

bool isConsole(HANDLE handle) {
    DWORD mode = 0;
    return ::GetConsoleMode(handle, &mode) != FALSE;
}

// A console's UTF-8 code page would outlast the program, and older ones read any letter outside
// ASCII as a zero in it. These two talk UTF-16, which is the console's own.

class ConsoleWriter final : public std::stringbuf {
public:
    explicit ConsoleWriter(HANDLE console) : console_(console) {}

private:
    int sync() override {
        const std::wstring text = utf16Of(str());
        str("");
        DWORD written = 0;
        ::WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
        return 0;
    }

    HANDLE console_;
};

class ConsoleReader final : public std::streambuf {
public:
    explicit ConsoleReader(HANDLE console) : console_(console) {}

private:
    int_type underflow() override {
        constexpr wchar_t controlZ = 26;
        std::array<wchar_t, 4096> typed{};
        DWORD count = 0;
        ::ReadConsoleW(console_, typed.data(), static_cast<DWORD>(typed.size()), &count, nullptr);
        if (count == 0 || typed.front() == controlZ) return traits_type::eof();
        line_ = utf8Of({typed.data(), count});
        if (line_.ends_with("\r\n")) line_.erase(line_.size() - 2, 1);
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    HANDLE console_;
    std::string line_;
};

/// The buffer is never freed, since the standard streams are used until the very end.
template <class Buffer>
void connectIfConsole(std::ios& stream, DWORD which) {
    HANDLE handle = ::GetStdHandle(which);
    if (!isConsole(handle)) return;
    stream.rdbuf(new Buffer(handle));
    stream.setf(std::ios::unitbuf);
}

void tell(std::ostream& stream, DWORD which, const std::string& text, UINT icon) {
    if (::GetFileType(::GetStdHandle(which)) != FILE_TYPE_UNKNOWN) {
        stream << text;
    } else if (!text.empty()) {
        ::MessageBoxW(nullptr, utf16Of(text).c_str(), L"Gemline", icon);
    }
}

} // namespace

std::vector<std::string> utf8Arguments(int /*argc*/, char** /*argv*/) {
    // argv is in the system's code page, which has lost whatever letters it lacks.
    int count = 0;
    wchar_t** words = ::CommandLineToArgvW(::GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) arguments.push_back(utf8Of(words[index]));
    ::LocalFree(static_cast<void*>(words));
    return arguments;
}

void prepareStandardStreams() {
    ::AttachConsole(ATTACH_PARENT_PROCESS); // A windowed program starts without.
    connectIfConsole<ConsoleReader>(std::cin, STD_INPUT_HANDLE);
    connectIfConsole<ConsoleWriter>(std::cout, STD_OUTPUT_HANDLE);
    connectIfConsole<ConsoleWriter>(std::cerr, STD_ERROR_HANDLE);
}

void tellOnOutput(const std::string& text) {
    tell(std::cout, STD_OUTPUT_HANDLE, text, MB_ICONINFORMATION);
}

void tellOfError(const std::string& text) {
    tell(std::cerr, STD_ERROR_HANDLE, text, MB_ICONERROR);
}

bool isTerminal(std::FILE* stream) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): how the C library keeps handles
    auto* console = reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
    DWORD mode = 0;
    if (::GetConsoleMode(console, &mode) == FALSE) return false;
    // A console takes colour codes only when asked to.
    return stream == stdin ||
           ::SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != FALSE;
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
