// Generator: SIZE bounds n and q.
#include "toolkit.hpp"
#include "array_queries.hpp"

using namespace toolkit;

constexpr long long kHighest = 1'000'000'000;

// Among different values, makes one equal pair, asks at its very ends, and takes it away again.
// Every answer hangs on a single link, and no scan can stop early.
void one_pair(Random& random, long long size) {
    const Integers values = distinct_values(random, size, 1, kHighest);
    print_line(size, size);
    print_line(values);
    long long left = size;
    const auto print_operation = [&](long long type, long long first, long long second) {
        if (left-- > 0) print_line(type, first, second);
    };
    while (left > 0) {
        const auto [begin, b] = mixed_range(random, size);
        const long long a = begin + 1;
        const long long changed = random.one_in(2) ? a : b;
        print_operation(2, a, b);
        print_operation(1, changed, values[a + b - changed - 1]);
        print_operation(2, a, b);
        print_operation(2, std::min(a + 1, b), size);
        print_operation(2, 1, std::max(a, b - 1));
        print_operation(1, changed, values[changed - 1]);
        print_operation(2, a, b);
    }
}

int main(int argc, char** argv) {
    return generate_array_queries(argc, argv, {1, kHighest, {"1 k x", "2 a b"}},
                                  Shape{"one-pair", one_pair});
}
