// Generator: SIZE bounds both n and the number of rings.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostRings = 1000;

// With any, every exponent that SIZE allows is equally likely.
enum class Exponents { any, largest };

void print_rings(Random& random, long long size, long long rings,
                 Exponents exponents = Exponents::any) {
    Integers scales;
    for (long long scale = 1; scale <= std::min(size, 1'000'000LL); scale *= 10) {
        scales.push_back(scale);
    }
    for (long long ring = 0; ring < rings; ++ring) {
        const long long most = std::ssize(scales) - 1;
        const long long zeros = exponents == Exponents::any ? random.integer(0, most) : most;
        const long long digits = random.integer(1, std::min(size / scales[zeros], 99LL));
        std::cout << digits / 10 << digits % 10 << 'e' << zeros << '\n';
    }
    print_line("00e0");
}

void few_rings(Random& random, long long size) {
    print_rings(random, size, random.integer(1, std::min(size, 5LL)));
}

void many_rings(Random& random, long long size) {
    print_rings(random, size, std::min(size, kMostRings));
}

// The slowest input: as many rings as allowed, all with the largest exponent.
void largest_rings(Random& random, long long size) {
    print_rings(random, size, std::min(size, kMostRings), Exponents::largest);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", few_rings}, {"many", many_rings}, {"largest", largest_rings}});
}
