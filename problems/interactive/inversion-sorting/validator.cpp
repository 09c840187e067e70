// Validator: n and the list to sort.
#include "toolkit.hpp"
#include "lone_permutation.hpp"

int main() { return toolkit::validate_lone_permutation(1000); }
