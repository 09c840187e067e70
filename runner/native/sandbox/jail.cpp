#include "sandbox/jail.hpp"

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <exception>

namespace executor {

void enter_mount_namespace() {
    if (unshare(CLONE_NEWNS) != 0) {
        const std::string user = std::to_string(geteuid());
        const std::string group = std::to_string(getegid());
        must(unshare(CLONE_NEWUSER | CLONE_NEWNS), "unshare");
        const auto set = [](const std::string& name, const std::string& value) {
            write_all(open_file("/proc/self/" + name, O_WRONLY).get(), value);
        };
        set("setgroups", "deny");
        set("uid_map", user + ' ' + user + " 1");
        set("gid_map", group + ' ' + group + " 1");
    }
    must(mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr), "making mounts private");
}

void mount_tmpfs(const std::string& path, long long bytes) {
    const std::string options = "mode=755,nr_inodes=16384,size=" + std::to_string(bytes);
    must(mount("tmpfs", path.c_str(), "tmpfs", MS_NOSUID | MS_NODEV, options.c_str()), "tmpfs");
}

// Tried in a child, because a half-entered user namespace cannot be left.
bool namespaces_allowed() {
    const pid_t child = must(fork(), "fork");
    if (child == 0) {
        try {
            enter_mount_namespace();
            mount_tmpfs("/dev", 4096);
            _exit(chroot("/") == 0 ? 0 : 1);
        } catch (const std::exception&) {
            _exit(1);
        }
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

void build_jail(const std::string& root, Strings paths) {
    must(mkdir(root.c_str(), 0755), root);
    mount_tmpfs(root, 1 << 20);
    paths.emplace_back("/proc");  // Landlock keeps it shut, but runtimes follow /proc/self/exe
    std::sort(paths.begin(), paths.end());
    Strings bound;
    for (const std::string& path : paths) {
        const auto covers = [&](const std::string& done) { return (path + '/').starts_with(done); };
        if (std::any_of(bound.begin(), bound.end(), covers)) continue;
        const std::string target = root + path;
        for (std::size_t slash = root.size();
             (slash = target.find('/', slash + 1)) != std::string::npos;) {
            mkdir(target.substr(0, slash).c_str(), 0755);
        }
        struct stat status{};
        must(stat(path.c_str(), &status), path);
        if (S_ISDIR(status.st_mode)) {
            must(mkdir(target.c_str(), 0755), target);
        } else {
            create_file(target);
        }
        must(mount(path.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr), path);
        bound.push_back(path + '/');
    }
    must(symlink("/proc/self/fd", (root + "/dev/fd").c_str()), "/dev/fd");
    int descriptor = 0;
    for (const char* name : {"/dev/stdin", "/dev/stdout", "/dev/stderr"}) {
        must(symlink(("fd/" + std::to_string(descriptor++)).c_str(), (root + name).c_str()), name);
    }
}

}  // namespace executor
