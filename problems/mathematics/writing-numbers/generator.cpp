// Generator: SIZE bounds n.
#include "toolkit.hpp"
#include "single_number.hpp"

using namespace toolkit;

// Within two of the k * 10^(k - 1) ones below 10^k, so that the answer is about to gain a digit.
void new_length(Random& random, long long size) {
    long long ones = 1;
    for (long long k = 2, power = 10; k * power < size; ++k, power *= 10) ones = k * power;
    print_line(std::max(1LL, ones + random.integer(-2, 2)));
}

int main(int argc, char** argv) {
    return generate_number(argc, argv, 1, 1'000'000'000'000'000'000,
                           Shape{"new-length", new_length});
}
