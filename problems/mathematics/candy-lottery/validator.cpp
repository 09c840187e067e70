// Validator: the numbers of children and candies.
#include "toolkit.hpp"
#include "two_numbers.hpp"

int main() { return toolkit::validate_two_numbers(100); }
