// Generator: n is SIZE, or 2. A shape sets the lengths of the cycles that lead from a to b.
#include "toolkit.hpp"
#include "lone_permutation.hpp"

using namespace toolkit;

void print_case(Random& random, const Integers& arrow) {
    const Integers a = random.permutation(std::ssize(arrow), 1);
    Integers b;
    for (const long long value : a) b.push_back(arrow[value - 1]);
    print_line(a.size());
    print_line(a);
    print_line(b);
}

void any_cycles(Random& random, long long size) {
    const long long n = std::max(size, 2LL);
    while (true) {
        const Integers arrow = random.permutation(n, 1);
        long long i = 0;
        while (i < n && arrow[i] != i + 1) ++i;
        if (i == n) return print_case(random, arrow);
    }
}

auto cycles_of(long long length) {
    return [=](Random& random, long long size) {
        print_case(random, permutation_with_cycles(random, std::max(size, 2LL), length));
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_cycles},
                     {"pairs", cycles_of(2)},
                     {"triples", cycles_of(3)},
                     {"one-cycle", cycles_of(100'000)}});
}
