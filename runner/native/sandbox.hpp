// Isolation of an untrusted program. Prepared once by a worker, entered by each process it starts.
// docs/isolation.md says what this does and does not protect.
#pragma once

#include <linux/capability.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include <algorithm>
#include <optional>
#include <string>

#include "directory.hpp"
#include "jail.hpp"
#include "landlock.hpp"
#include "posix.hpp"
#include "request.hpp"
#include "syscall_filter.hpp"

namespace executor {

class Sandbox {
public:
    Sandbox(const Isolation& rules, const std::string& folder, const std::string& scratch)
        : rules_(rules), filter_program_(filter_.program()) {
        Strings readable = rules.readable;
        readable.insert(readable.end(), {"/dev/zero", "/dev/urandom", "/dev/random"});
        Strings writable = rules.writable;
        writable.insert(writable.end(), {scratch, "/dev/null"});
        Strings all = readable;
        all.insert(all.end(), writable.begin(), writable.end());
        if (rules.namespaces) {
            enter_mount_namespace();
            mount_tmpfs(scratch, rules.scratch_bytes);
            root_ = folder + "/root";
            build_jail(root_, all);
        }
        // Without a jail, nobody may be unable to reach the compiler: root then stays uid 0,
        // but still loses every capability.
        as_nobody_ = geteuid() == 0 &&
                     (rules.namespaces || std::all_of(all.begin(), all.end(), open_to_others)) &&
                     chown(scratch.c_str(), kNobody, kNobody) == 0;
        for (const std::string& path : rules.writable) {
            if (as_nobody_) must(chown(path.c_str(), kNobody, kNobody), path);
        }
        landlock_.emplace(readable, writable);
    }
    Sandbox(const Sandbox&) = delete;

    const Isolation& rules() const { return rules_; }

    // Runs between clone and exec, in the worker's memory: raw calls only, and no allocation.
    // Returns the step that failed, or nullptr.
    const char* enter(const char* directory, int& listener) const {
        if (!root_.empty() && chroot(root_.c_str()) != 0) return "chroot";
        if (chdir(directory) != 0) return "chdir";
        const auto bytes = static_cast<rlim_t>(rules_.scratch_bytes);
        const rlimit file_size{bytes, bytes};
        const rlimit open_files{256, 256};
        if (setrlimit(RLIMIT_FSIZE, &file_size) != 0 ||
            setrlimit(RLIMIT_NOFILE, &open_files) != 0) {
            return "setrlimit";
        }
        if (as_nobody_ && (syscall(SYS_setgroups, 0, nullptr) != 0 ||
                           syscall(SYS_setresgid, kNobody, kNobody, kNobody) != 0 ||
                           syscall(SYS_setresuid, kNobody, kNobody, kNobody) != 0)) {
            return "giving up root";
        }
        __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
        __user_cap_data_struct none[2]{};
        if (syscall(SYS_capset, &header, none) != 0) return "dropping capabilities";
        prctl(PR_SET_PDEATHSIG, SIGKILL);  // a change of user cleared it
        if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return "no_new_privs";
        if (landlock_->enforce() != 0) return "Landlock";
        listener = static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                            SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter_program_));
        if (listener < 0) return "seccomp";
        // Until now the descriptors were the worker's, which is how it gets the listener.
        return unshare(CLONE_FILES) == 0 ? nullptr : "unshare";
    }

    // Lets the program reopen a pipe as /dev/stdout.
    void share(const Fd& pipe) const {
        if (as_nobody_) must(fchmod(pipe.get(), 0666), "fchmod");
    }

    // A copy that reveals no path and cannot be changed.
    static Fd sealed_copy(int file) {
        Fd copy(must(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create"));
        copy_contents(file, copy.get());
        must(fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "seal");
        must(lseek(copy.get(), 0, SEEK_SET), "lseek");
        return copy;
    }

    // Answers one question from the filter: a new task needs room, a signal a target in the group.
    template <class HasRoom>
    static void answer(int listener, pid_t group, HasRoom has_room) {
        seccomp_notif question{};
        if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &question) != 0) return;
        const auto target = static_cast<pid_t>(question.data.args[0]);
        int refusal = 0;
        if (starts_task(question.data.nr)) {
            refusal = has_room() ? 0 : EAGAIN;
        } else if (target != 0 && target != -group && (target < 0 || getpgid(target) != group)) {
            refusal = EPERM;
        }
        seccomp_notif_resp reply{question.id, 0, -refusal, 0};
        if (refusal == 0) reply.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
        ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &reply);
    }

private:
    static constexpr uid_t kNobody = 65534;

    static bool open_to_others(const std::string& path) {
        for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
            struct stat status{};
            if (stat(path.substr(0, slash).c_str(), &status) != 0) return false;
            if ((status.st_mode & S_IXOTH) == 0) return false;
        }
        return true;
    }

    const Isolation& rules_;
    SyscallFilter filter_;
    sock_fprog filter_program_;
    std::optional<Landlock> landlock_;
    std::string root_;
    bool as_nobody_ = false;
};

}  // namespace executor
