// Generator: SIZE is n.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

// Cycles on shuffled positions, each as long as next(the length before) says, but for the last.
template <class Next>
void cycles(Random& random, long long n, Next next) {
    const Integers order = random.permutation(n);
    Integers p(n);
    for (long long begin = 0, length = 0; begin < n; begin += length) {
        length = std::min<long long>(next(length), n - begin);
        for (long long i = 0; i < length; ++i)
            p[order[begin + i]] = order[begin + (i + 1) % length] + 1;
    }
    print_line(n);
    print_line(p);
}

void any(Random& random, long long n) {
    print_line(n);
    print_line(random.permutation(n, 1));
}

void one_cycle(Random& random, long long n) {
    cycles(random, n, [n](long long) { return n; });
}

void identity(Random& random, long long n) {
    cycles(random, n, [](long long) { return 1; });
}

void all_lengths(Random& random, long long n) {
    cycles(random, n, [](long long before) { return before + 1; });
}

// Close to the largest possible answer.
void prime_lengths(Random& random, long long n) {
    cycles(random, n, [](long long length) {
        ++length;
        while (!is_prime(length)) ++length;
        return length;
    });
}

void many_cycles(Random& random, long long n) {
    cycles(random, n, [&](long long) { return random.integer(1, 2 * integer_root(n, 2)); });
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any},
                     {"one-cycle", one_cycle},
                     {"identity", identity},
                     {"all-lengths", all_lengths},
                     {"prime-lengths", prime_lengths},
                     {"many-cycles", many_cycles}});
}
