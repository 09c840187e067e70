// Validator: n and k, and n rows of n letters.
#include "toolkit.hpp"
#include "lettered_squares.hpp"

int main() { return toolkit::validate_lettered_square(500); }
