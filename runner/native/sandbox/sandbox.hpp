// Isolation of an untrusted program. Prepared once by a worker, entered by each process it starts.
// docs/isolation.md says what this does and does not protect.
#pragma once

#include <optional>
#include <string>

#include "protocol/request.hpp"
#include "sandbox/file_broker.hpp"
#include "sandbox/jail.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/second_user.hpp"
#include "sandbox/syscall_filter.hpp"
#include "support/posix.hpp"

namespace executor {

class Sandbox {
public:
    // With rules.namespaces, moves the calling process into a mount namespace of its own.
    Sandbox(const Isolation& rules, const std::string& folder, const std::string& scratch);
    Sandbox(const Sandbox&) = delete;

    const Isolation& rules() const { return rules_; }
    const FileView& files() const { return files_; }
    const std::optional<Jail>& jail() const { return jail_; }

    // Runs between clone and exec, in the worker's memory: raw calls only, and no allocation.
    // Returns the step that failed, or nullptr.
    const char* enter(const char* directory, int& listener) const;

    // Between cases. Under the file broker, their files are in the scratch folder.
    void empty_temporary_folders() const;

    // Lets the program reopen a pipe as /dev/stdout.
    void share(const Fd& pipe) const;

private:
    const Isolation& rules_;
    FilterCode filter_;
    sock_fprog filter_program_;
    std::optional<Landlock> landlock_;
    FileView files_;
    std::optional<Jail> jail_;
    bool reads_own_map_ = false;
    std::optional<SecondUser> second_user_;
    uid_t user_ = 0;  // that programs become, if any
};

// A copy that reveals no path and cannot be changed.
Fd sealed_copy(int file);

}  // namespace executor
