// Generator: SIZE is x, give or take one.
#include "toolkit.hpp"
#include "coins.hpp"

using namespace toolkit;

// The coins 1, 2, 3 and so on: the most purses.
void smallest(Random& random, long long size) {
    print_coin_case(size, random.permutation(std::min(size, kMostCoins), 1));
}

int main(int argc, char** argv) {
    return generate_coin_cases(argc, argv, Shape{"smallest", smallest});
}
