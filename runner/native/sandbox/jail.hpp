// Where namespaces are allowed: a root folder that holds nothing but the permitted paths,
// and scratch space that the kernel bounds.
#pragma once

#include <string>
#include <vector>

#include "sandbox/file_broker.hpp"
#include "support/posix.hpp"

namespace executor {

bool namespaces_allowed();

class Jail {
public:
    // Moves the calling process into a mount namespace of its own. Each path of the view appears
    // under view.jail by its own name. The scratch and temporary folders share `bytes`.
    Jail(const FileView& view, long long bytes);

    // Those of the jail, by their paths outside it.
    Strings temporary_folders() const;
    void empty_temporary_folders() const;
    bool nearly_full() const;

private:
    struct TemporaryFolder {
        std::string path;
        Strings mounts;  // the ways to permitted paths that lie inside it
    };

    void add_temporary_folder(const std::string& target);

    std::string space_;
    std::vector<TemporaryFolder> temporary_;
};

}  // namespace executor
