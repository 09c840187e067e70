// Generator: SIZE is the number of tests, and bounds the sides, though one may reach 3.
#include "toolkit.hpp"

using namespace toolkit;

// Each test has the two sides that `make` returns, in either order.
template <class Make>
auto boards(Make make) {
    return [make](Random& random, long long size) {
        print_line(size);
        for (long long i = 0; i < size; ++i) {
            Integers sides = make(random, size);
            random.shuffle(sides);
            print_line(sides);
        }
    };
}

Integers any_sides(Random& random, long long size) { return random.integers(2, 1, size); }

Integers divisible(Random& random, long long size) {
    return {random.integer(1, size), 3 * random.integer(1, std::max(size / 3, 1LL))};
}

Integers odd(Random& random, long long size) {
    return {2 * random.integer(0, (size - 1) / 2) + 1, 6 * random.integer(0, (size - 3) / 6) + 3};
}

Integers narrow(Random& random, long long size) {
    return {random.integer(1, std::min(size, 5LL)), random.integer(1, size)};
}

Integers largest(Random& random, long long size) {
    return {random.integer(std::max(size - 3, 1LL), size), std::max(size - size % 3, 3LL)};
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", boards(any_sides)},
                     {"divisible", boards(divisible)},
                     {"odd", boards(odd)},
                     {"narrow", boards(narrow)},
                     {"largest", boards(largest)}});
}
