// Validator: the kinds of coin that the machine takes, and the price.
#include "toolkit.hpp"
#include "coins.hpp"

int main() { return toolkit::validate(toolkit::read_coin_case); }
