// Generator: SIZE, or 2 if that is more, is n.
#include "toolkit.hpp"

using namespace toolkit;

// Position i holds a 1 with a chance of one in `odds`, if it is a multiple of a random period.
auto bits(long long odds, long long longest_period) {
    return [=](Random& random, long long size) {
        const long long period = random.integer(1, longest_period);
        std::string s(std::max(2LL, size), '0');
        for (long long i = 0; i < std::ssize(s); i += period) s[i] += random.one_in(odds);
        print_line(s);
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", bits(2, 1)},
                     {"ones", bits(1, 1)},
                     {"sparse", bits(50, 1)},
                     {"periodic", bits(1, 9)}});
}
