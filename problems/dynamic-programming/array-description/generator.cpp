// Generator: SIZE is n.
#include "toolkit.hpp"

using namespace toolkit;

// A legal array, of which about one value in `odds` can be read, or none if that is 0. A flaw is
// one value drawn anew.
void describe(Random& random, long long n, long long m, long long odds, bool flaw) {
    Integers shown(n);
    long long value = random.integer(1, m);
    for (long long& x : shown) {
        value = std::clamp(value + random.integer(-1, 1), 1LL, m);
        if (odds > 0 && random.one_in(odds)) x = value;
    }
    if (flaw) {
        const long long place = random.integer(0, n - 1);
        shown[place] = random.integer(1, m);
    }
    print_line(n, m);
    print_line(shown);
}

Shape wide(std::string_view name, long long odds, bool flaw = false) {
    return {name, [=](Random& random, long long n) {
                const long long m = n > 100 || random.one_in(4) ? 100 : random.integer(1, 8);
                describe(random, n, m, odds, flaw);
            }};
}

// The bounds 1 and m matter at nearly every step.
void narrow(Random& random, long long n) { describe(random, n, random.integer(2, 4), 5, false); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {wide("random", 3),
                     wide("sparse", 2000),
                     wide("blank", 0),
                     wide("flawed", 2, true),
                     {"narrow", narrow}});
}
