// Owned file descriptors and system calls that throw.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace executor {

using Strings = std::vector<std::string>;

// Throws "what: the cause in errno".
[[noreturn]] void fail_system(std::string_view what);

template <class Status>
Status must(Status status, std::string_view what) {
    if (status < 0) fail_system(what);
    return status;
}

class Fd {
public:
    Fd() = default;
    explicit Fd(int fd) : fd_(fd) {}
    Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Fd& operator=(Fd&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Fd() { close(); }

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }
    void close() {
        if (fd_ >= 0) ::close(std::exchange(fd_, -1));
    }

private:
    int fd_ = -1;
};

struct Pipe {
    Pipe();
    Fd reader, writer;
};

Fd without_blocking(Fd fd);
Fd open_file(const std::string& path, int flags = O_RDONLY);
// An empty file, in place of any that was there.
Fd create_file(const std::string& path);

void write_all(int fd, std::string_view bytes);
std::string read_at(int fd, off_t offset, std::size_t most);
// The first bytes of a file that need not exist.
std::string read_head(const std::string& path, std::size_t most);
// Empty if it is no link.
std::string read_link(const std::string& path);
void copy_contents(int from, int to);

// Visits a file in blocks, without moving its offset, until visit returns false.
template <class Visit>
void scan_file(int fd, Visit visit, off_t offset = 0) {
    char block[1 << 15];
    while (true) {
        const ssize_t count = must(pread(fd, block, sizeof block, offset), "cannot read");
        if (count == 0 || !visit(std::string_view(block, count))) return;
        offset += count;
    }
}

long long now_us();

}  // namespace executor
