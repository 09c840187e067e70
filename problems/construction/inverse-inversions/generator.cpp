// Generator: SIZE is n. k is anything, or within n of either end of its range.
#include "toolkit.hpp"

using namespace toolkit;

long long pairs(long long n) { return n * (n - 1) / 2; }

void any_count(Random& random, long long n) { print_line(n, random.integer(0, pairs(n))); }
void few(Random& random, long long n) { print_line(n, random.integer(0, n - 1)); }
void most(Random& random, long long n) { print_line(n, pairs(n) - random.integer(0, n - 1)); }

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_count}, {"few", few}, {"most", most}});
}
