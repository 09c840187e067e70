// Validator: the kinds of coin, and the worth of the purse.
#include "toolkit.hpp"
#include "coins.hpp"

int main() { return toolkit::validate(toolkit::read_coin_case); }
