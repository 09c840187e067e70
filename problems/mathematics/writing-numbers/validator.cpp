// Validator: the number of stamps of each digit.
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

int main() { return validate_number(1, 1'000'000'000'000'000'000); }
