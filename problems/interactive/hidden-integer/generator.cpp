// Generator: the range in which the judge chooses x. SIZE bounds its distance from 1, or from 10^9.
#include "toolkit.hpp"

using namespace toolkit;

void one_secret(Random& random, long long size) {
    print_line(Integers(2, random.integer(1, size)));
}

void near_the_top(Random& random, long long size) {
    print_line(Integers(2, 1'000'000'001 - random.integer(1, size)));
}

void any_range(Random& random, long long size) {
    const auto [first, end] = random.range(size);
    print_line(first + 1, end);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"fixed", one_secret}, {"top", near_the_top}, {"range", any_range}});
}
