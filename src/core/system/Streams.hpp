#pragma once

#include <cstdio>
#include <string>
#include <vector>

// How text enters and leaves a program on each operating system. All of it is UTF-8.
namespace gemline::platform {

/// main()'s arguments, without the program's name.
std::vector<std::string> utf8Arguments(int argc, char** argv);

/// Makes std::cin, cout and cerr speak UTF-8 with the terminal that started the program, if one
/// did. The terminal's own settings stay as they are.
void prepareStandardStreams();

/// These write to std::cout and std::cerr. A Windows program that was started by a double click
/// has neither, and shows a message box.
void tellOnOutput(const std::string& text);
void tellOfError(const std::string& text);

/// Whether a person is at the other end of this stream, on a terminal that takes colour codes.
bool isTerminal(std::FILE* stream);

/// Discards what anything writes to standard error while it lives.
class StandardErrorSilencer {
public:
    StandardErrorSilencer();
    ~StandardErrorSilencer();
    StandardErrorSilencer(const StandardErrorSilencer&) = delete;
    StandardErrorSilencer(StandardErrorSilencer&&) = delete;
    StandardErrorSilencer& operator=(const StandardErrorSilencer&) = delete;
    StandardErrorSilencer& operator=(StandardErrorSilencer&&) = delete;

private:
    int original_;
};

} // namespace gemline::platform
