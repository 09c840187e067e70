// Owned file descriptors and system calls that throw.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstring>
#include <ctime>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace executor {

using Strings = std::vector<std::string>;

[[noreturn]] inline void fail_system(const std::string& what) {
    throw std::runtime_error(what + ": " + std::strerror(errno));
}

template <class Status>
Status must(Status status, std::string_view what) {
    if (status < 0) fail_system(std::string(what));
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
    Pipe() {
        int ends[2];
        must(pipe2(ends, O_CLOEXEC), "pipe");
        reader = Fd(ends[0]);
        writer = Fd(ends[1]);
    }
    Fd reader, writer;
};

inline Fd without_blocking(Fd fd) {
    must(fcntl(fd.get(), F_SETFL, O_NONBLOCK), "fcntl");
    return fd;
}

inline Fd open_file(const std::string& path, int flags = O_RDONLY) {
    return Fd(must(open(path.c_str(), flags | O_CLOEXEC, 0644), path));
}

// Unlinks first: ext4 flushes a truncated file to disk when it is closed.
inline Fd create_file(const std::string& path) {
    unlink(path.c_str());
    return open_file(path, O_RDWR | O_CREAT | O_EXCL);
}

// For messages, so it leaves errno as it is.
inline std::string path_of(int fd) {
    const int failure = errno;
    std::string path(PATH_MAX, '\0');
    const std::string link = "/proc/self/fd/" + std::to_string(fd);
    const ssize_t length = readlink(link.c_str(), path.data(), path.size());
    errno = failure;
    return length > 0 ? path.substr(0, length) : "a file";
}

inline void write_all(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(fd, bytes.data(), bytes.size());
        if (count < 0) fail_system("cannot write " + path_of(fd));
        bytes.remove_prefix(count);
    }
}

inline std::string read_at(int fd, off_t offset, std::size_t most) {
    std::string bytes(most, '\0');
    bytes.resize(must(pread(fd, bytes.data(), most, offset), "cannot read"));
    return bytes;
}

// The first bytes of a file that need not exist.
inline std::string read_head(const std::string& path, std::size_t most) {
    const Fd file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string bytes(most, '\0');
    const ssize_t count = file ? read(file.get(), bytes.data(), most) : 0;
    bytes.resize(count > 0 ? count : 0);
    return bytes;
}

// Visits a file in blocks, without moving its offset, until visit returns false.
template <class Visit>
void scan_file(int fd, Visit visit) {
    char block[1 << 15];
    for (off_t offset = 0;;) {
        const ssize_t count = must(pread(fd, block, sizeof block, offset), "cannot read");
        if (count == 0 || !visit(std::string_view(block, count))) return;
        offset += count;
    }
}

inline void copy_contents(int from, int to) {
    scan_file(from, [&](std::string_view block) {
        write_all(to, block);
        return true;
    });
}

// The names in a folder; none if it cannot be read.
inline Strings list_directory(const std::string& path) {
    Strings names;
    if (DIR* directory = opendir(path.c_str())) {
        while (const dirent* entry = readdir(directory)) {
            const std::string_view name = entry->d_name;
            if (name != "." && name != "..") names.emplace_back(name);
        }
        closedir(directory);
    }
    return names;
}

inline long long now_us() {
    timespec time{};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1'000'000LL + time.tv_nsec / 1000;
}

}  // namespace executor
