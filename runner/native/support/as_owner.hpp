// While this lives, root reaches files as the user of a process. In a container root may not
// otherwise look into a process of another user.
#pragma once

#include <sys/types.h>

namespace executor {

class AsOwnerOf {
public:
    explicit AsOwnerOf(pid_t process);
    AsOwnerOf(const AsOwnerOf&) = delete;
    ~AsOwnerOf();

private:
    int death_signal_ = 0;
    bool changed_ = false;
};

}  // namespace executor
