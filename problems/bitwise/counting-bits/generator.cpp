// Generator: SIZE bounds n, but for the shape near-limit.
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

// Within two of the largest power of two up to SIZE, where every period ends at once.
void near_power(Random& random, long long size) {
    const auto power = static_cast<long long>(std::bit_floor(static_cast<std::uint64_t>(size)));
    print_line(std::clamp(power + random.integer(-2, 2), 1LL, size));
}

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000'000'000'000, Shape{"near-power", near_power});
}
