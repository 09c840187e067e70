#include "support/directory.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>

namespace executor {

Strings list_directory(const std::string& path) {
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

void copy_directory(const std::string& from, const std::string& to) {
    for (const std::string& name : list_directory(from)) {
        const std::string source = from + '/' + name;
        const std::string copy = to + '/' + name;
        struct stat status{};
        must(stat(source.c_str(), &status), source);
        if (S_ISDIR(status.st_mode)) {
            must(mkdir(copy.c_str(), 0700), copy);
            copy_directory(source, copy);
        } else if (S_ISREG(status.st_mode)) {
            copy_contents(open_file(source).get(), create_file(copy).get());
        } else {
            continue;
        }
        must(chmod(copy.c_str(), S_ISDIR(status.st_mode) ? 0777 : 0666), copy);
    }
}

// Subfolders are hoisted to the top before they are entered, so depth cannot defeat this.
void empty_directory(const std::string& path, const Strings& kept_names) {
    long long hoisted = 0;
    for (bool progress = true; std::exchange(progress, false);) {
        for (const std::string& name : list_directory(path)) {
            if (std::count(kept_names.begin(), kept_names.end(), name) != 0) continue;
            const std::string entry = path + '/' + name;
            if (unlink(entry.c_str()) == 0 || rmdir(entry.c_str()) == 0) continue;
            chmod(entry.c_str(), 0700);
            for (const std::string& inner_name : list_directory(entry)) {
                const std::string inner = entry + '/' + inner_name;
                if (unlink(inner.c_str()) != 0 && errno == EISDIR) {
                    chmod(inner.c_str(), 0700);
                    std::string target;
                    do {
                        target = path + "/.hoisted" + std::to_string(hoisted++);
                    } while (renameat2(AT_FDCWD, inner.c_str(), AT_FDCWD, target.c_str(),
                                       RENAME_NOREPLACE) != 0 &&
                             errno == EEXIST);
                }
            }
            progress |= rmdir(entry.c_str()) == 0;
        }
    }
}

bool directory_exceeds(const std::string& path, long long bytes) {
    constexpr long long kBlock = 4096;
    for (Strings pending{path}; !pending.empty();) {
        const std::string folder = std::move(pending.back());
        pending.pop_back();
        if (folder.size() > PATH_MAX / 2) return true;
        if (access(folder.c_str(), R_OK | X_OK) != 0 && errno == EACCES) return true;
        for (const std::string& name : list_directory(folder)) {
            std::string entry = folder + '/' + name;
            struct stat status{};
            if (lstat(entry.c_str(), &status) != 0) continue;
            bytes -= std::max<long long>(status.st_blocks * 512, kBlock);
            if (bytes < 0) return true;
            if (S_ISDIR(status.st_mode)) pending.push_back(std::move(entry));
        }
    }
    return false;
}

}  // namespace executor
