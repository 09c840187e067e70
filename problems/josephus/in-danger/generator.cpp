// Generator: SIZE bounds both n and the number of rings.
#include "toolkit.hpp"

using namespace toolkit;

constexpr long long kMostRings = 1000;

// Every exponent that SIZE allows is equally likely.
void print_rings(Random& random, long long size, long long rings) {
    Integers scales;
    for (long long scale = 1; scale <= std::min(size, 1'000'000LL); scale *= 10) {
        scales.push_back(scale);
    }
    for (long long ring = 0; ring < rings; ++ring) {
        const long long zeros = random.integer(0, std::ssize(scales) - 1);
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

int main(int argc, char** argv) {
    return generate(argc, argv, {{"random", few_rings}, {"many", many_rings}});
}
