// Runs a request on several workers. Each is a small process that takes the next job from the
// request file, so memory stays flat and a program's peak is not inflated by its parent's.
#pragma once

namespace executor {

// Writes a line of JSON to results for each case that ran. True if every worker ended well.
bool run_batch(int request, int results);

}  // namespace executor
