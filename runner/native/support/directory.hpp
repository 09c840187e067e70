// Listing, measuring and emptying folders that a program may have filled with anything.
#pragma once

#include <string>

#include "support/posix.hpp"

namespace executor {

// The names in a folder; none if it cannot be read.
Strings list_directory(const std::string& path);

// Into a folder that exists. Any user may change the copies.
void copy_directory(const std::string& from, const std::string& to);

void empty_directory(const std::string& path, const Strings& kept_names = {});

// Every entry counts as at least a block. What cannot be measured counts as too much.
bool directory_exceeds(const std::string& path, long long bytes);

}  // namespace executor
