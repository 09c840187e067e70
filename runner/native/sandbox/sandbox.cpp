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
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdlib>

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

FilterOptions filter_options(const Isolation& rules) {
    const bool compiles = !rules.writable.empty();  // and so opens thousands of files
    return {rules.namespaces, rules.namespaces && Landlock::scopes_sockets(),
            !rules.namespaces && !compiles, rules.second_user};
}

// The listener, or -1.
int install_filter(const sock_fprog& program) {
    constexpr long kNewListener = 1 << 3, kNoInterruptOnceAsked = 1 << 5;  // since Linux 5.19
    const auto install = [&](long flags) {
        return static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program));
    };
    const int listener = install(kNewListener | kNoInterruptOnceAsked);
    return listener < 0 && errno == EINVAL ? install(kNewListener) : listener;
}

}  // namespace

Sandbox::Sandbox(const Isolation& rules, const std::string& folder, const std::string& scratch)
    : rules_(rules),
      filter_(syscall_filter(filter_options(rules))),
      filter_program_{static_cast<unsigned short>(filter_.size()), filter_.data()} {
    files_ = {rules.namespaces ? folder + "/root" : "", scratch, rules.readable, rules.writable};
    // Here it would name the worker's. Mono finds the end of its stack by it.
    reads_own_map_ = std::erase(files_.readable, Landlock::kOwnMap) > 0;
    files_.readable.insert(files_.readable.end(), {"/dev/zero", "/dev/urandom", "/dev/random"});
    files_.writable.push_back(scratch);
    Strings all = files_.readable;
    all.insert(all.end(), files_.writable.begin(), files_.writable.end());
    Strings writable = rules.namespaces
                           ? jail_.emplace(files_, rules.scratch_bytes).temporary_folders()
                           : Strings{};
    writable.emplace_back("/dev/null");
    for (const std::string& path : Strings(files_.writable)) {
        writable.push_back(path);
        char real[PATH_MAX];  // as /proc names it to the broker
        if (!jail_ && realpath(path.c_str(), real)) files_.writable.emplace_back(real);
    }
    if (rules.second_user) {
        user_ = second_user_.emplace().id();
        must(chown(scratch.c_str(), user_, user_), "becoming a second user");
    } else if (geteuid() == 0) {
        // Without a jail, nobody may be unable to reach the compiler: root then stays uid 0,
        // but still loses every capability.
        const bool reaches =
            rules.namespaces || std::all_of(all.begin(), all.end(), open_to_others);
        if (reaches && chown(scratch.c_str(), kNobody, kNobody) == 0) user_ = kNobody;
    }
    for (const std::string& path : rules.writable) {
        if (user_) must(chown(path.c_str(), user_, user_), path);
    }
    if (!second_user_) landlock_.emplace(files_.readable, writable);
}

void Sandbox::empty_temporary_folders() const {
    if (jail_) jail_->empty_temporary_folders();
    for (const char* folder : {"/tmp", "/var/tmp", "/dev/shm", "/run/lock", "/dev/mqueue"}) {
        if (second_user_) second_user_->remove_files_in(folder);
    }
}

const char* Sandbox::enter(const char* directory, int& listener) const {
    if (jail_ && chroot(files_.jail.c_str()) != 0) return "chroot";
    if (chdir(directory) != 0) return "chdir";
    if (landlock_ && reads_own_map_ && landlock_->allow_own_map() != 0) {
        return "opening its memory map";
    }
    const auto bytes = static_cast<rlim_t>(rules_.scratch_bytes);
    const rlimit file_size{bytes, bytes};
    const rlimit open_files{256, 256};
    if (setrlimit(RLIMIT_FSIZE, &file_size) != 0 || setrlimit(RLIMIT_NOFILE, &open_files) != 0) {
        return "setrlimit";
    }
    const rlimit tasks{128, 128};  // which the supervisor counts otherwise
    if (second_user_ && setrlimit(RLIMIT_NPROC, &tasks) != 0) return "setrlimit";
    if (user_ && (syscall(SYS_setgroups, 0, nullptr) != 0 ||
                  syscall(SYS_setresgid, user_, user_, user_) != 0 ||
                  syscall(SYS_setresuid, user_, user_, user_) != 0)) {
        return "giving up root";
    }
    __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
    __user_cap_data_struct none[2]{};
    if (syscall(SYS_capset, &header, none) != 0) return "dropping capabilities";
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // a change of user cleared it
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) return "no_new_privs";
    if (second_user_) {
        if (prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter_program_) != 0) return "seccomp";
    } else {
        if (landlock_->enforce() != 0) return "Landlock";
        listener = install_filter(filter_program_);
        if (listener < 0) return errno == EBUSY ? "seccomp listener taken" : "seccomp";
    }
    // Until now the descriptors were the worker's, which is how it gets the listener.
    return unshare(CLONE_FILES) == 0 ? nullptr : "unshare";
}

void Sandbox::share(const Fd& pipe) const {
    if (user_) must(fchmod(pipe.get(), 0666), "fchmod");
}

Fd sealed_copy(int file) {
    Fd copy(must(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create"));
    copy_contents(file, copy.get());
    must(fcntl(copy.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), "seal");
    must(lseek(copy.get(), 0, SEEK_SET), "lseek");
    return copy;
}

}  // namespace executor
