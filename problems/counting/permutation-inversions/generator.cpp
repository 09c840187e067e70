// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

// k lies between these percentages of the number of pairs.
auto between(long long low, long long high) {
    return [=](Random& random, long long n) {
        const long long pairs = n * (n - 1) / 2;
        print_line(n, random.integer(pairs * low / 100, pairs * high / 100));
    };
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", between(0, 100)}, {"middle", between(45, 55)}, {"high", between(95, 100)}});
}
