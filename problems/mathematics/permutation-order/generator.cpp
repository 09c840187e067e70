// Generator: SIZE is t, and also bounds n, but for the shape longest.
#include "toolkit.hpp"

using namespace toolkit;

long long factorial(long long n) { return n == 0 ? 1 : n * factorial(n - 1); }

// With `edges`, each query is about the first or the last permutation with some prefix.
void queries(Random& random, long long t, long long shortest, long long longest, bool edges) {
    print_line(t);
    for (long long i = 0; i < t; ++i) {
        const long long n = random.integer(shortest, longest);
        const long long tail = edges ? random.integer(1, n) : 1;
        const bool last = random.one_in(2);
        if (random.one_in(2)) {
            const long long block = factorial(tail);
            print_line(1, n,
                       random.integer(0, factorial(n) / block - 1) * block + (last ? block : 1));
        } else {
            Integers p = random.permutation(n, 1);
            std::sort(p.end() - tail, p.end());
            if (last) std::reverse(p.end() - tail, p.end());
            print_line(2, n, p);
        }
    }
}

template <bool edges>
void any_length(Random& random, long long size) {
    queries(random, size, 1, std::min(size, 20LL), edges);
}

void full_length(Random& random, long long size) { queries(random, size, 20, 20, false); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_length<false>},
                     {"longest", full_length},
                     {"block-edges", any_length<true>}});
}
