#include "sandbox/file_broker.hpp"

#include <sys/stat.h>
#include <sys/syscall.h>

#include <cerrno>
#include <climits>
#include <cstring>

#include "support/as_owner.hpp"

namespace executor {
namespace {

using Kind = FileCall::Kind;

constexpr FileCall kFileCalls[] = {
    {SYS_openat, Kind::open, 0, 1, 2},       {SYS_unlinkat, Kind::unlink, 0, 1, 2},
    {SYS_linkat, Kind::link, 0, 1, 3},       {SYS_fchmod, Kind::set_mode, 0, -1, 1},
    {SYS_fchmodat, Kind::set_mode, 0, 1, 2}, {SYS_utimensat, Kind::set_times, 0, 1, 2},
    {SYS_mkdirat, Kind::other, 0, 1, -1},    {SYS_renameat, Kind::other, 2, 3, -1},
    {SYS_renameat2, Kind::other, 2, 3, -1},
#ifdef __x86_64__
    {SYS_open, Kind::open, -1, 0, 1},        {SYS_unlink, Kind::unlink, -1, 0, -1},
    {SYS_link, Kind::link, -1, 0, 1},        {SYS_chmod, Kind::set_mode, -1, 0, 1},
    {SYS_mkdir, Kind::other, -1, 0, -1},     {SYS_rename, Kind::other, -1, 1, -1},
    {SYS_creat, Kind::other, -1, 0, -1},
#endif
};

bool is_within(const std::string& path, const std::string& folder) {
    return (path + '/').starts_with(folder + '/');
}

bool is_within_any(const std::string& path, const Strings& folders) {
    for (const std::string& folder : folders) {
        if (is_within(path, folder)) return true;
    }
    return false;
}

// Without "." and "..", going by the text alone.
std::string normal_path(const std::string& path) {
    std::string normal;
    for (std::size_t at = 0, end = 0; end != std::string::npos; at = end + 1) {
        end = path.find('/', at);
        const std::string part = path.substr(at, end - at);
        if (part == "..") {
            if (!normal.empty()) normal.erase(normal.rfind('/'));
        } else if (!part.empty() && part != ".") {
            normal += '/' + part;
        }
    }
    return normal;
}

// The program can change a path after we have read it. So a call that goes ahead is left to
// Landlock, and one that we make ourselves uses only our copy.
class BrokeredCall {
public:
    BrokeredCall(const FileView& view, const FileCall& call, const Question& question,
                 std::string& refused)
        : view_(view),
          call_(call),
          question_(question),
          refused_(refused),
          process_("/proc/" + std::to_string(question.thread)),
          as_program_(question.thread),
          memory_(open((process_ + "/mem").c_str(), O_RDONLY | O_CLOEXEC)),
          path_(path_argument(call.path)) {}

    Ruling answer() {
        const bool opens = call_.kind == Kind::open;
        const int access = detail() & (O_ACCMODE | O_TRUNC);
        // Early Landlock lets a file be truncated by an open that asks for no write access.
        if (opens && (access == O_TRUNC || access == (O_ACCMODE | O_TRUNC))) {
            return Ruling::done(EPERM);
        }
        const bool only_reads = opens && (detail() & (O_ACCMODE | O_CREAT)) == 0;
        if (view_.jail.empty()) {
            if (opens && (detail() & O_TMPFILE) == O_TMPFILE && is_temporary_folder(path_)) {
                return open_for_program(view_.scratch, O_TMPFILE);
            }
            const std::string moved = stand_in(path_);
            if (call_.kind == Kind::set_mode || call_.kind == Kind::set_times) {
                return change_own_file(moved.empty() ? reachable_path() : moved);
            }
            if (!moved.empty() && call_.kind != Kind::other &&
                (!only_reads || ::access(moved.c_str(), F_OK) == 0)) {
                return act_on_stand_in(moved);
            }
        }
        if (!only_reads && !may_write()) refused_ = "a write outside the scratch folder";
        return Ruling::go_ahead();
    }

private:
    static Ruling outcome(int status) { return Ruling::done(status == 0 ? 0 : errno); }

    static bool is_temporary_folder(const std::string& path) {
        return path == kTemporaryFolders[0] || path == kTemporaryFolders[1];
    }

    int number(int argument) const { return static_cast<int>(question_.arguments[argument]); }
    int detail() const { return call_.detail < 0 ? 0 : number(call_.detail); }

    ssize_t read_argument(int argument, void* into, std::size_t bytes) const {
        return pread(memory_.get(), into, bytes, static_cast<off_t>(question_.arguments[argument]));
    }

    std::string path_argument(int argument) const {
        char text[PATH_MAX];
        const ssize_t count = argument < 0 ? 0 : read_argument(argument, text, sizeof text);
        return {text, count > 0 ? strnlen(text, count) : 0};
    }

    // The link in /proc to what a relative path starts from.
    std::string base() const {
        const int folder = call_.folder < 0 ? AT_FDCWD : number(call_.folder);
        return process_ + (folder == AT_FDCWD ? "/cwd" : "/fd/" + std::to_string(folder));
    }

    std::string reachable_path() const {
        if (path_.starts_with('/')) return path_;
        return path_.empty() ? base() : base() + '/' + path_;
    }

    // Also true of what runtimes try as a matter of course, and do without.
    bool may_write() const {
        std::string path = path_;
        if (!path.starts_with('/')) {
            path = read_link(base()) + '/' + path;
            if (!path_.empty() && is_within(path, view_.jail)) path.erase(0, view_.jail.size());
        }
        path = normal_path(path);
        if (path_.empty() || is_within_any(path, view_.writable)) return true;
        if (path.find("/__pycache__") != std::string::npos) return true;
        for (const char* folder : kTemporaryFolders) {
            if (path == folder) return true;
            if (is_within(path, folder)) {
                const std::size_t name_end = path.find('/', std::strlen(folder) + 1);
                return !view_.jail.empty() && !leads_to_mount(path.substr(0, name_end));
            }
        }
        return is_within_any(path, {"/proc", "/sys", "/dev"});
    }

    // In the jail such a folder is read-only, even in /tmp.
    bool leads_to_mount(const std::string& folder) const {
        for (const Strings* paths : {&view_.readable, &view_.writable}) {
            for (const std::string& path : *paths) {
                if (is_within(path, folder)) return true;
            }
        }
        return false;
    }

    // Where a file named directly in a temporary folder is kept; empty for any other path.
    std::string stand_in(const std::string& path) const {
        const std::size_t slash = path.rfind('/');
        if (slash == std::string::npos || !is_temporary_folder(path.substr(0, slash))) return "";
        const std::string name = path.substr(slash + 1);
        return name.empty() || name == "." || name == ".." ? "" : view_.scratch + '/' + name;
    }

    Ruling act_on_stand_in(const std::string& moved) {
        // Other calls, such as stat, will not find it. Semaphores need none of them.
        if (!path_.starts_with("/dev/shm/")) refused_ = "a named file in /tmp";
        if (call_.kind == Kind::open) return open_for_program(moved, O_NOFOLLOW);
        if (call_.kind == Kind::unlink) return outcome(unlinkat(AT_FDCWD, moved.c_str(), detail()));
        const std::string second = stand_in(path_argument(call_.detail));
        if (second.empty()) return Ruling::done(EXDEV);
        return outcome(linkat(AT_FDCWD, moved.c_str(), AT_FDCWD, second.c_str(), 0));
    }

    Ruling open_for_program(const std::string& path, int own_flags) const {
        const int flags = detail() & (O_ACCMODE | O_CREAT | O_EXCL | O_TRUNC | O_APPEND);
        const int mode = number(call_.detail + 1) & 0755;
        Fd file(open(path.c_str(), flags | own_flags | O_CLOEXEC, mode));
        if (!file) return Ruling::done(errno);
        return {false, 0, std::move(file), (detail() & O_CLOEXEC) != 0};
    }

    // Landlock has no say over modes and times. The file is pinned before it is checked.
    Ruling change_own_file(const std::string& path) {
        const Fd file(open(path.c_str(), O_PATH | O_CLOEXEC));
        const std::string pinned = "/proc/self/fd/" + std::to_string(file.get());
        const std::string real = read_link(pinned);
        if (!file && may_write()) return Ruling::done(ENOENT);
        if (!file || !memory_ || !is_within_any(real.substr(0, real.rfind('/')), view_.writable)) {
            refused_ = "a write outside the scratch folder";
            return Ruling::done(EPERM);
        }
        if (call_.kind == Kind::set_mode) return outcome(chmod(pinned.c_str(), detail() & 0777));
        timespec times[2]{};
        const bool given = read_argument(call_.detail, times, sizeof times) > 0;
        return outcome(utimensat(AT_FDCWD, pinned.c_str(), given ? times : nullptr, 0));
    }

    const FileView& view_;
    const FileCall& call_;
    const Question& question_;
    std::string& refused_;
    std::string process_;
    AsOwnerOf as_program_;
    Fd memory_;
    std::string path_;
};

}  // namespace

const FileCall* find_file_call(int number) {
    for (const FileCall& call : kFileCalls) {
        if (call.number == number) return &call;
    }
    return nullptr;
}

Ruling broker_file_call(const FileView& view, const FileCall& call, const Question& question,
                        std::string& refused) {
    return BrokeredCall(view, call, question, refused).answer();
}

}  // namespace executor
