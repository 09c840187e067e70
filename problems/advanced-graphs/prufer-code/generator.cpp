// Generator: SIZE is n, or 3 if that is more.
#include "toolkit.hpp"

using namespace toolkit;

auto with_code(Integers (*make)(Random&, long long n)) {
    return [make](Random& random, long long size) {
        const long long n = std::max(3LL, size);
        print_line(n);
        print_line(make(random, n));
    };
}

Integers any_code(Random& random, long long n) { return random.integers(n - 2, 1, n); }
Integers path(Random& random, long long n) { return random.distinct(n - 2, 1, n); }
Integers star(Random& random, long long n) { return Integers(n - 2, random.integer(1, n)); }

// The first leaves are large, so each new leaf overtakes all that are waiting.
Integers falling(Random& random, long long n) {
    Integers code = random.integers(n - 2, 1, n / 3);
    std::sort(code.rbegin(), code.rend());
    return code;
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", with_code(any_code)},
                     {"path", with_code(path)},
                     {"star", with_code(star)},
                     {"falling", with_code(falling)}});
}
