// Validator: n, and a line of n positive values.
#include "toolkit.hpp"
#include "bit_pattern_values.hpp"

int main() { return toolkit::validate_bit_values(1, 1'000'000); }
