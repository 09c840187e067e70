#include "sandbox/sandbox.hpp"

#include <linux/capability.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <algorithm>
#include <csignal>

#include "sandbox/jail.hpp"

namespace executor {
namespace {

constexpr uid_t kNobody = 65534;

bool open_to_others(const std::string& path) {
    for (std::size_t slash = 0; (slash = path.find('/', slash + 1)) != std::string::npos;) {
        struct stat status{};
        if (stat(path.substr(0, slash).c_str(), &status) != 0) return false;
        if ((status.st_mode & S_IXOTH) == 0) return false;
    }
    return true;
}

}  // namespace

Sandbox::Sandbox(const Isolation& rules, const std::string& folder, const std::string& scratch)
    : rules_(rules),
      filter_(syscall_filter()),
      filter_program_{static_cast<unsigned short>(filter_.size()), filter_.data()} {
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

const char* Sandbox::enter(const char* directory, int& listener) const {
    if (!root_.empty() && chroot(root_.c_str()) != 0) return "chroot";
    if (chdir(directory) != 0) return "chdir";
    const auto bytes = static_cast<rlim_t>(rules_.scratch_bytes);
    const rlimit file_size{bytes, bytes};
    const rlimit open_files{256, 256};
    if (setrlimit(RLIMIT_FSIZE, &file_size) != 0 || setrlimit(RLIMIT_NOFILE, &open_files) != 0) {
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

void Sandbox::share(const Fd& pipe) const {
    if (as_nobody_) must(fchmod(pipe.get(), 0666), "fchmod");
}

Fd sealed_copy(int file) {
    Fd copy(must(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create"));
    copy_contents(file, copy.get());
    must(fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "seal");
    must(lseek(copy.get(), 0, SEEK_SET), "lseek");
    return copy;
}

}  // namespace executor
