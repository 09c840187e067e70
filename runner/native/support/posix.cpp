#include "support/posix.hpp"

#include <cerrno>
#include <climits>
#include <cstring>
#include <ctime>
#include <stdexcept>

namespace executor {
namespace {

// For messages, so it leaves errno as it is.
std::string path_of(int fd) {
    const int failure = errno;
    const std::string path = read_link("/proc/self/fd/" + std::to_string(fd));
    errno = failure;
    return path.empty() ? "a file" : path;
}

}  // namespace

void fail_system(std::string_view what) {
    const char* cause = std::strerror(errno);
    throw std::runtime_error(std::string(what) + ": " + cause);
}

Pipe::Pipe() {
    int ends[2];
    must(pipe2(ends, O_CLOEXEC), "pipe");
    reader = Fd(ends[0]);
    writer = Fd(ends[1]);
}

Fd without_blocking(Fd fd) {
    must(fcntl(fd.get(), F_SETFL, O_NONBLOCK), "fcntl");
    return fd;
}

Fd open_file(const std::string& path, int flags) {
    return Fd(must(open(path.c_str(), flags | O_CLOEXEC, 0644), path));
}

// Unlinks first: ext4 flushes a truncated file to disk when it is closed.
Fd create_file(const std::string& path) {
    unlink(path.c_str());
    return open_file(path, O_RDWR | O_CREAT | O_EXCL);
}

void write_all(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(fd, bytes.data(), bytes.size());
        if (count < 0) fail_system("cannot write " + path_of(fd));
        bytes.remove_prefix(count);
    }
}

std::string read_at(int fd, off_t offset, std::size_t most) {
    std::string bytes(most, '\0');
    bytes.resize(must(pread(fd, bytes.data(), most, offset), "cannot read"));
    return bytes;
}

std::string read_head(const std::string& path, std::size_t most) {
    const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(most, '\0');
    const ssize_t count = file ? read(file.get(), bytes.data(), most) : 0;
    bytes.resize(count > 0 ? count : 0);
    return bytes;
}

std::string read_link(const std::string& path) {
    char target[PATH_MAX];
    const ssize_t length = readlink(path.c_str(), target, sizeof target);
    return {target, length > 0 ? static_cast<std::size_t>(length) : 0};
}

void copy_contents(int from, int to) {
    scan_file(from, [&](std::string_view block) {
        write_all(to, block);
        return true;
    });
}

long long now_us() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1'000'000LL + time.tv_nsec / 1000;
}

}  // namespace executor
