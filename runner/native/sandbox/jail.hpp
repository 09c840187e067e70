// Where namespaces are allowed: a root folder that holds nothing but the permitted paths,
// and scratch space that the kernel bounds.
#pragma once

#include <string>

#include "support/posix.hpp"

namespace executor {

bool namespaces_allowed();

// From here on, this process's mounts are its own. Comes before the two below.
void enter_mount_namespace();

void mount_tmpfs(const std::string& path, long long bytes);

// Each path appears under root by its own name.
void build_jail(const std::string& root, Strings paths);

}  // namespace executor
