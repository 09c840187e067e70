// Generator: one table of at most SIZE knights.
#include "toolkit.hpp"

using namespace toolkit;

long long power_up_to(long long size) {
    return static_cast<long long>(std::bit_floor(static_cast<std::uint64_t>(size)));
}

void any_table(Random& random, long long size) { print_line(random.integer(1, size)); }

// Within one of a power of two, where the answer falls back from n to 1.
void near_power(Random& random, long long size) {
    const long long offset = random.integer(-1, 1);
    print_line(std::clamp(power_up_to(size) + offset, 1LL, size));
}

// The slowest input for the approaches that take O(n).
void largest(Random&, long long size) { print_line(size); }

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_table}, {"near-power", near_power}, {"largest", largest}});
}
