#include "sandbox/jail.hpp"

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstdint>
#include <exception>

#include "support/directory.hpp"

namespace executor {
namespace {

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

void bind_mount(const std::string& source, const std::string& target) {
    must(mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr), source);
}

// With all the mounts below it.
void make_read_only(const std::string& path) {
    constexpr long kMountSetattr = 442, kRecursive = 0x8000;
    const std::uint64_t read_only[4] = {1};
    must(syscall(kMountSetattr, AT_FDCWD, path.c_str(), kRecursive, read_only, sizeof read_only),
         "making the jail read-only");
}

// Something at root + path that source can be mounted on.
void make_mount_point(const std::string& source, const std::string& root, const std::string& path) {
    const std::string target = root + path;
    if (access(target.c_str(), F_OK) == 0) return;
    for (std::size_t slash = root.size();
         (slash = target.find('/', slash + 1)) != std::string::npos;) {
        mkdir(target.substr(0, slash).c_str(), 0755);
    }
    struct stat status{};
    must(stat(source.c_str(), &status), source);
    if (S_ISDIR(status.st_mode)) {
        must(mkdir(target.c_str(), 0755), target);
    } else {
        create_file(target);
    }
}

void bind_outermost(const std::string& root, Strings paths) {
    std::sort(paths.begin(), paths.end());
    Strings bound;
    for (const std::string& path : paths) {
        const auto covers = [&](const std::string& done) { return (path + '/').starts_with(done); };
        if (std::any_of(bound.begin(), bound.end(), covers)) continue;
        make_mount_point(path, root, path);
        bind_mount(path, root + path);
        bound.push_back(path + '/');
    }
}

void link_standard_streams(const std::string& root) {
    must(symlink("/proc/self/fd", (root + "/dev/fd").c_str()), "/dev/fd");
    int descriptor = 0;
    for (const char* name : {"/dev/stdin", "/dev/stdout", "/dev/stderr"}) {
        must(symlink(("fd/" + std::to_string(descriptor++)).c_str(), (root + name).c_str()), name);
    }
}

}  // namespace

// Tried in a child, because a half-entered user namespace cannot be left.
bool namespaces_allowed() {
    const pid_t child = must(fork(), "fork");
    if (child == 0) {
        try {
            enter_mount_namespace();
            mount_tmpfs("/dev", 4096);
            make_read_only("/dev");
            _exit(chroot("/") == 0 ? 0 : 1);
        } catch (const std::exception&) {
            _exit(1);
        }
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
}

Jail::Jail(const FileView& view, long long bytes) : space_(view.jail + "-space") {
    const std::string& root = view.jail;
    enter_mount_namespace();
    for (const std::string& folder : {root, space_}) must(mkdir(folder.c_str(), 0755), folder);
    mount_tmpfs(root, 1 << 20);
    mount_tmpfs(space_, bytes);
    make_mount_point(view.scratch, space_, "/scratch");
    bind_mount(space_ + "/scratch", view.scratch);

    Strings read_only = view.readable;
    // Landlock keeps /proc shut, but runtimes follow /proc/self/exe. A device stays writable.
    read_only.insert(read_only.end(), {"/proc", "/dev/null"});
    bind_outermost(root, read_only);
    link_standard_streams(root);
    for (const std::string& path : view.writable) make_mount_point(path, root, path);
    for (const char* path : kTemporaryFolders) make_mount_point(space_, root, path);
    make_read_only(root);
    for (const std::string& path : view.writable) bind_mount(path, root + path);
    for (const char* path : kTemporaryFolders) add_temporary_folder(root + path);
}

// Covers target with a writable folder, in which what was there stays as it was.
void Jail::add_temporary_folder(const std::string& target) {
    const std::string own = space_ + '/' + std::to_string(temporary_.size());
    must(mkdir(own.c_str(), 0700), own);
    must(chmod(own.c_str(), 01777), own);
    const Strings names = list_directory(target);
    for (const std::string& name : names) {
        const std::string entry = '/' + name;
        make_mount_point(target + entry, own, entry);
        bind_mount(target + entry, own + entry);
    }
    bind_mount(own, target);
    temporary_.push_back({own, names});
}

Strings Jail::temporary_folders() const {
    Strings paths;
    for (const TemporaryFolder& folder : temporary_) paths.push_back(folder.path);
    return paths;
}

void Jail::empty_temporary_folders() const {
    for (const TemporaryFolder& folder : temporary_) empty_directory(folder.path, folder.mounts);
}

bool Jail::nearly_full() const {
    struct statfs space{};
    return statfs(space_.c_str(), &space) == 0 &&
           (space.f_bavail <= space.f_blocks / 16 || space.f_ffree == 0);
}

}  // namespace executor
