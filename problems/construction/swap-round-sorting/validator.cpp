// Validator: n and the list.
#include "toolkit.hpp"
#include "lone_permutation.hpp"

int main() { return toolkit::validate_lone_permutation(200'000); }
