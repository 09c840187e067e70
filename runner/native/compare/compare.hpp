// Compares output with the expected answer as a stream, in constant memory.
#pragma once

#include <optional>

#include "compare/stream.hpp"
#include "protocol/request.hpp"
#include "protocol/result.hpp"

namespace executor {

// The first difference, if there is one. Output after it may be left unread.
std::optional<Difference> compare(int answer_file, ByteSource output, const Comparison& rules);

}  // namespace executor
