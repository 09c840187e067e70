// Generator: SIZE bounds the heights and the number of tests.
#include "toolkit.hpp"

using namespace toolkit;

void print_case(const Integers& heights) {
    print_line(heights.size());
    for (const long long n : heights) print_line(n);
}

void any_heights(Random& random, long long size) {
    print_case(random.integers(std::min(size, 100LL), 1, size));
}

// The tallest towers, each once: the most work for a program that starts afresh in every test.
void tall(Random& random, long long size) {
    const long long t = std::min(size, 100LL);
    print_case(random.permutation(t, size - t + 1));
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_heights}, {"tall", tall}});
}
