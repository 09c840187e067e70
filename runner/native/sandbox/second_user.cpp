#include "sandbox/second_user.hpp"

#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/directory.hpp"

namespace executor {
namespace {

// Neither Debian nor systemd gives these to anyone.
constexpr uid_t kFirstId = 60706, kIds = 400;

uid_t drawn_id() {
    uid_t lot = 0;
    must(getrandom(&lot, sizeof lot, 0), "getrandom");
    return kFirstId + lot % kIds;
}

}  // namespace

SecondUser::SecondUser() : id_(drawn_id()), since_(std::time(nullptr) - 1) {}

void SecondUser::remove_files_in(const std::string& folder) const {
    for (const std::string& name : list_directory(folder)) {
        const std::string path = folder + '/' + name;
        struct stat status{};
        if (lstat(path.c_str(), &status) != 0) continue;
        if (status.st_uid != id_ || status.st_ctime < since_) continue;
        if (S_ISDIR(status.st_mode)) empty_directory(path);
        if (unlink(path.c_str()) != 0) rmdir(path.c_str());
    }
}

}  // namespace executor
