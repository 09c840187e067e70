#include "support/as_owner.hpp"

#include <sys/fsuid.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <string>

namespace executor {

AsOwnerOf::AsOwnerOf(pid_t process) {
    struct stat status{};
    const std::string folder = "/proc/" + std::to_string(process);
    changed_ = geteuid() == 0 && stat(folder.c_str(), &status) == 0 && status.st_uid != 0;
    if (!changed_) return;
    prctl(PR_GET_PDEATHSIG, &death_signal_);
    setfsgid(status.st_gid);
    setfsuid(status.st_uid);
}

AsOwnerOf::~AsOwnerOf() {
    if (!changed_) return;
    setfsuid(0);
    setfsgid(getegid());
    prctl(PR_SET_PDEATHSIG, death_signal_);  // a change of user cleared it
}

}  // namespace executor
