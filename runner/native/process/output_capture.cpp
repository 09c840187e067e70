#include "process/output_capture.hpp"

#include <utility>

namespace executor {

void AbridgedText::append(std::string_view more) {
    text_ += more;
    if (text_.size() <= 2 * part_) return;
    text_.erase(part_, text_.size() - 2 * part_);
    cut_ = true;
}

std::string AbridgedText::text() const {
    return cut_ ? text_.substr(0, part_) + "\n[...]\n" + text_.substr(part_) : text_;
}

StdoutCapture::StdoutCapture(Fd reader) : reader_(without_blocking(std::move(reader))) {}

std::size_t StdoutCapture::read_ready(char* buffer, std::size_t capacity, bool program_running) {
    constexpr long long kLargeOutput = 1 << 18;  // from here on, a larger pipe pays for itself
    const ssize_t count = reader_ ? read(fd(), buffer, capacity) : -1;
    if (count == 0 || (count < 0 && !program_running)) close();
    if (count <= 0) return 0;
    if (bytes_read_ < kLargeOutput && bytes_read_ + count >= kLargeOutput) {
        fcntl(fd(), F_SETPIPE_SZ, 1 << 20);
    }
    bytes_read_ += count;
    return count;
}

StderrCapture::StderrCapture(Fd reader, std::size_t kept_at_each_end)
    : reader_(without_blocking(std::move(reader))), text_(kept_at_each_end) {}

bool StderrCapture::read_ready() {
    char buffer[1 << 14];
    const ssize_t count = reader_ ? read(fd(), buffer, sizeof buffer) : -1;
    if (count == 0) reader_.close();
    if (count > 0) text_.append({buffer, static_cast<std::size_t>(count)});
    return count > 0;
}

void StderrCapture::drain() {
    while (read_ready()) continue;
    reader_.close();
}

}  // namespace executor
