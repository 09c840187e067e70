// Validator: n.
#include "toolkit.hpp"
#include "single_number.hpp"

int main() { return toolkit::validate_number(1, 500); }
