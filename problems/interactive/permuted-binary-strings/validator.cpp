// Validator: n and the secret order of the characters.
#include "toolkit.hpp"
#include "lone_permutation.hpp"

int main() { return toolkit::validate_lone_permutation(1000); }
