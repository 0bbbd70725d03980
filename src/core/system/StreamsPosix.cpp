#include "core/system/Streams.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace gemline::platform {

std::vector<std::string> utf8Arguments(int argc, char** argv) {
    return {argv + 1, argv + argc};
}

void prepareStandardStreams() {}

void tellOnOutput(const std::string& text) {
    std::cout << text;
}

void tellOfError(const std::string& text) {
    std::cerr << text;
}

bool isTerminal(std::FILE* stream) {
    const char* kind = std::getenv("TERM");
    return ::isatty(::fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

StandardErrorSilencer::StandardErrorSilencer() : original_(::dup(STDERR_FILENO)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    ::dup2(nowhere, STDERR_FILENO);
    ::close(nowhere);
}

StandardErrorSilencer::~StandardErrorSilencer() {
    ::dup2(original_, STDERR_FILENO);
    ::close(original_);
}

} // namespace gemline::platform
