// Validator: the number of brackets, which may be odd.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(1, 1'000'000); }
