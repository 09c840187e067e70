// Generator: SIZE is the number of tests, and bounds n.
#include "toolkit.hpp"

using namespace toolkit;

void any_tests(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long n = random.integer(1, std::min(size, 100LL));
        print_line(n, random.integer(1, n));
    }
}

// k is the least that is possible, or next to it.
void borders(Random& random, long long size) {
    print_line(size);
    for (long long i = 0; i < size; ++i) {
        const long long n = random.integer(1, std::min(size, 100LL));
        long long least = 1;
        while (least * least < n) ++least;
        print_line(n, std::clamp(least + random.integer(-1, 1), 1LL, n));
    }
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", any_tests}, {"borders", borders}});
}
