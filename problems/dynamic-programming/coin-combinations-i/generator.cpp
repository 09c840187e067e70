// Generator: SIZE is x, give or take one.
#include "toolkit.hpp"
#include "coins.hpp"

using namespace toolkit;

// Coins that nearly always fit, yet lie too far apart to share a cache line.
void spread(Random& random, long long size) {
    print_coin_case(size, draw_coins(random, size, size / 20 + 4));
}

int main(int argc, char** argv) { return generate_coin_cases(argc, argv, Shape{"spread", spread}); }
