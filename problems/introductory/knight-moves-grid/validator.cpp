// Validator: the side of the board.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(4, 1000); }
