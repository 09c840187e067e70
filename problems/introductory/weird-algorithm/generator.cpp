// Generator: SIZE bounds n, but for the shapes near-limit and high-peak.
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

// The first starts to pass 2^31 and 2^32, and the one that climbs highest.
void high_peak(Random& random, long long) {
    print_line(random.pick(Integers{113'383, 159'487, 704'511}));
}

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000, Shape{"high-peak", high_peak});
}
