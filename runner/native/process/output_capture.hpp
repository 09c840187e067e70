// The pipes that carry a program's stdout and stderr. Reading never blocks.
#pragma once

#include <string>
#include <string_view>

#include "support/posix.hpp"

namespace executor {

// Keeps the start and the end of a long text.
class AbridgedText {
public:
    explicit AbridgedText(std::size_t part) : part_(part) {}

    void append(std::string_view more);
    std::string text() const;

private:
    std::size_t part_;
    std::string text_;
    bool cut_ = false;
};

// stdout is handed on as it comes, and only counted.
class StdoutCapture {
public:
    explicit StdoutCapture(Fd reader);

    int fd() const { return reader_.get(); }  // -1 once it is closed
    long long bytes_read() const { return bytes_read_; }

    // What is ready now; 0 if nothing is. Once the program has ended, an empty pipe is closed.
    std::size_t read_ready(char* buffer, std::size_t capacity, bool program_running);
    void close() { reader_.close(); }

private:
    Fd reader_;
    long long bytes_read_ = 0;
};

// stderr is kept, abridged.
class StderrCapture {
public:
    StderrCapture(Fd reader, std::size_t kept_at_each_end);

    int fd() const { return reader_.get(); }  // -1 once it is closed

    // False if nothing was ready.
    bool read_ready();
    // Takes what is left, and closes the pipe.
    void drain();
    std::string text() const { return text_.text(); }

private:
    Fd reader_;
    AbridgedText text_;
};

}  // namespace executor
