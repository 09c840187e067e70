// Generator: SIZE is n.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kMost = 1'000'000;

// The wishes are the amounts in another order, after a few gifts.
void dealt_again(Random& random, long long n, SequenceMaker make) {
    const Integers a = make(random, n, 0, kMost);
    Integers b = a;
    for (long long i = 1; i < n; i += 3) {
        const long long gift = random.integer(0, std::min(b[i - 1], kMost - b[i]));
        b[i - 1] -= gift;
        b[i] += gift;
    }
    random.shuffle(b);
    print_line(n);
    print_line(a);
    print_line(b);
}

// One half of the table has all the food and the other wants it: the largest answer.
void halves(Random& random, long long n) {
    Integers a(n), b(n);
    const long long start = random.integer(0, n / 8);
    for (long long i = 0; i < n / 2; ++i) a[start + i] = b[(start + n / 2 + i) % n] = kMost;
    print_line(n);
    print_line(a);
    print_line(b);
}

int main(int argc, char** argv) {
    return generate_sequences(argc, argv, dealt_again, Shape{"halves", halves});
}
