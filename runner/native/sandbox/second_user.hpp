// Isolation for a container whose kernel has neither Landlock nor seccomp listeners: programs run
// under a user ID that nobody has, and file modes keep them from the answers.
#pragma once

#include <sys/types.h>

#include <ctime>
#include <string>

namespace executor {

class SecondUser {
public:
    // Containers on one host share the count of a user's processes, so the ID is drawn by lot.
    SecondUser();

    uid_t id() const { return id_; }

    // What it made directly in a folder that anyone may write to, so that no case reaches the next.
    void remove_files_in(const std::string& folder) const;

private:
    uid_t id_;
    std::time_t since_;
};

}  // namespace executor
