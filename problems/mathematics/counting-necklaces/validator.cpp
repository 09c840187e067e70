// Validator: the numbers of beads and colours.
#include "toolkit.hpp"
#include "two_numbers.hpp"

int main() { return toolkit::validate_two_numbers(1'000'000); }
