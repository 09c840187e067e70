// Runs one program on the caller's own terminal and streams, and measures it.
// The runner cannot do so itself: a child's peak memory starts at that of its parent.
#pragma once

#include <string>

namespace executor {

// Returns a JSON object: `status` (minus the signal, if one ended it), `cpu_us` and `memory_kib`.
std::string run_attached(char* const* argv, long long stack_kib);

}  // namespace executor
