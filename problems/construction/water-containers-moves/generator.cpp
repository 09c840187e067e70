// Generator: SIZE bounds a, b and x.
#include "toolkit.hpp"

using namespace toolkit;

void any_numbers(Random& random, long long size) { print_line(random.integers(3, 1, size)); }

// x fits in A, and is a multiple of the greatest common divisor.
void possible(Random& random, long long size) {
    const long long a = random.integer(1, size);
    const long long b = random.integer(1, size);
    const long long unit = std::gcd(a, b);
    print_line(a, b, unit * random.integer(1, a / unit));
}

// The sizes differ by 1 and x is half of them, which is far along both routes.
void long_route(Random& random, long long size) {
    Integers sizes{size, std::max(size - 1, 1LL)};
    random.shuffle(sizes);
    print_line(sizes, (size + 1) / 2);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_numbers}, {"possible", possible}, {"long", long_route}});
}
