// Validator: y and x.
#include "toolkit.hpp"
#include "two_numbers.hpp"

using namespace toolkit;

int main() { return validate_two_numbers(1'000'000'000); }
