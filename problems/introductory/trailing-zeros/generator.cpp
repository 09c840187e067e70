// Generator: SIZE bounds n, but for the shape near-limit.
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

// Within one of the largest power of 5 up to SIZE, where the sum gains a term.
void near_power(Random& random, long long size) {
    long long power = 1;
    while (power * 5 <= size) power *= 5;
    print_line(std::clamp(power + random.integer(-1, 1), 1LL, size));
}

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000'000, Shape{"near-power", near_power});
}
