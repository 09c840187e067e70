// Validator: the index.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(0, 1'000'000'000'000'000'000); }
