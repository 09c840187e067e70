// Generator: SIZE values, either up to SIZE or near the upper bound.
#include "toolkit.hpp"

using namespace toolkit;

void small_values(Random& random, long long size) {
    print_line(size);
    print_line(random.integers(size, 1, size));
}

void large_values(Random& random, long long size) {
    print_line(size);
    print_line(random.integers(size, 900'000'000, 1'000'000'000));
}

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", small_values}, {"large", large_values}});
}
