// Answers the calls that change files. Landlock and the jail do the refusing; this sees it coming,
// so that it can be reported. Without a jail it also stands in for one: it keeps files named in
// /tmp and /dev/shm in the scratch folder, and sets the modes and times of the program's own files.
#pragma once

#include <string>

#include "sandbox/seccomp_listener.hpp"
#include "support/posix.hpp"

namespace executor {

// Where libraries put temporary files and semaphores, whatever TMPDIR says.
inline constexpr const char* kTemporaryFolders[] = {"/tmp", "/dev/shm"};

struct FileView {
    std::string jail;  // empty if there is none
    std::string scratch;
    Strings readable, writable;
};

// A call that takes a file, and which of its arguments are what; -1 for none.
struct FileCall {
    enum class Kind { open, unlink, link, set_mode, set_times, other };

    int number;
    Kind kind;
    int folder, path, detail;  // the detail is the flags, new path, mode or times
};

const FileCall* find_file_call(int number);

// Sets `refused` if isolation stands in the call's way.
Ruling broker_file_call(const FileView& view, const FileCall& call, const Question& question,
                        std::string& refused);

}  // namespace executor
