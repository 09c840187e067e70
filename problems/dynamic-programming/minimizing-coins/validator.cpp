// Validator: n and x, and a line of n different coins.
#include "toolkit.hpp"
#include "coins.hpp"

int main() { return toolkit::validate(toolkit::read_coin_case); }
