// Compares two tokens as decimal numbers, under a tolerance.
#pragma once

#include <string_view>

#include "protocol/request.hpp"

namespace executor {

// False unless both are decimal: "nan", "inf" and hexadecimal are not.
bool within_tolerance(std::string_view wanted, std::string_view got, const Comparison& rules);

}  // namespace executor
