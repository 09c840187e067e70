// Validator: the side of the largest board.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(1, 10'000); }
