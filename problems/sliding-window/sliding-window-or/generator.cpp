// Generator: SIZE is n. Long windows have differing ors only in the shapes rising and falling.
#include "toolkit.hpp"
#include "fixed_windows.hpp"

using namespace toolkit;

// Doubling modulo 2^29 - 1 rotates a single bit, so every value of a short window matters.
StreamRule one_bit(Random& random, long long) {
    return {1LL << random.integer(0, 28), 2, 0, (1 << 29) - 1};
}

long long below_period(Random& random, long long size) {
    return random.integer(1, std::min(size, 28LL));
}

int main(int argc, char** argv) {
    return generate_streams(argc, argv, Shape{"one-bit", stream_writer(one_bit, below_period)});
}
