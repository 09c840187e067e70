// Validator: n, and a line of n values for the bottom row.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

int main() { return toolkit::validate_bit_values(1, 1'000'000'000); }
