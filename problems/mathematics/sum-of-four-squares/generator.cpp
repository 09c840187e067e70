// Generator: SIZE bounds the sum of the numbers.
#include "toolkit.hpp"
#include "primes.hpp"

using namespace toolkit;

void print_case(const Integers& numbers) {
    print_line(numbers.size());
    for (const long long n : numbers) print_line(n);
}

// Numbers that add up to total, zeros among them.
Integers parts(Random& random, long long total) {
    const long long count = total > 1'000'000 ? 1000 : random.integer(1, integer_root(total, 2));
    Integers numbers = random.partition(total + count, count);
    for (long long& n : numbers) --n;
    return numbers;
}

void any(Random& random, long long size) { print_case(parts(random, size)); }

void single(Random&, long long size) { print_case({size}); }

// A small number times a high power of 4: it has very few answers, all with large even numbers.
void few_ways(Random& random, long long size) {
    Integers numbers;
    while (size > 0) {
        long long n = random.integer(1, std::min(size, 15LL));
        while (4 * n <= size) n *= 4;
        numbers.push_back(n);
        size -= n;
    }
    print_case(numbers);
}

// No number of the form 8k + 7 is a sum of three squares.
void needs_four(Random& random, long long size) {
    Integers numbers = parts(random, size);
    for (long long& n : numbers) n = std::max(0LL, n - (n + 1) % 8);
    print_case(numbers);
}

void consecutive(Random&, long long size) {
    Integers numbers;
    for (long long n = 0; n < 1000 && n <= size; size -= n++) numbers.push_back(n);
    print_case(numbers);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any},
                     {"single", single},
                     {"few-ways", few_ways},
                     {"needs-four", needs_four},
                     {"consecutive", consecutive}});
}
