// Validator: the number of subsequences.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(1, 1'000'000); }
