// Hashes of small pieces of a program, which stay the same when its names change, its functions
// move, or lines are put between its statements.
#pragma once

#include <cstdint>
#include <vector>

#include "similarity/tokens.hpp"

namespace similarity {

using Fingerprint = std::uint64_t;

struct PrintedStatement {
    Fingerprint shape = 0;  // of the whole statement
    std::vector<Fingerprint> fingerprints;
    std::uint32_t first_offset = 0;
    std::uint32_t last_offset = 0;
};

// The live statements, in order.
std::vector<PrintedStatement> printed_statements(const Program& program);

// Sorted, each once.
std::vector<Fingerprint> fingerprints_of(const Program& program);

// Also those that it may have once a student has completed it.
std::vector<Fingerprint> fingerprints_of_starter(const Program& starter);

}  // namespace similarity
