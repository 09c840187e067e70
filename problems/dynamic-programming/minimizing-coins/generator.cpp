// Generator: SIZE is x, give or take one.
#include "toolkit.hpp"
#include "coins.hpp"

using namespace toolkit;

// Two halves pay the sum, but the largest coin leaves a rest that only ones can pay.
void greedy_trap(Random& random, long long size) {
    const long long half = std::max(2LL, size / 2);
    print_coin_case(2 * half, {half, 1, half + random.integer(1, half / 2)});
}

int main(int argc, char** argv) {
    return generate_coin_cases(argc, argv, Shape{"greedy-trap", greedy_trap});
}
