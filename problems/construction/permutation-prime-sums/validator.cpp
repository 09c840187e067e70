// Validator: the length of the two permutations.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(1, 100'000); }
