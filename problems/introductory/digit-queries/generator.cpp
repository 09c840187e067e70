// Generator: SIZE is q. Up to 100, positions stay within SIZE^3, but for the shape huge.
#include "toolkit.hpp"
#include "sequences.hpp"

using namespace toolkit;

constexpr long long kLast = 1'000'000'000'000'000'000;

long long any_position(Random& random, long long last) { return random.any_magnitude(1, last); }

// Where the numbers get longer: the very last or first digit, or one a little further off.
long long near_border(Random& random, long long last) {
    Integers borders{0};
    for (long long first = 1, length = 1; borders.back() + 9 * first * length <= last;
         first *= 10, ++length) {
        borders.push_back(borders.back() + 9 * first * length);
    }
    const long long offset = random.one_in(2) ? random.integer(0, 1) : random.integer(-20, 20);
    return std::clamp(random.pick(borders) + offset, 1LL, last);
}

// Mostly numbers of 17 digits, which a double rounds.
long long huge_position(Random& random, long long) {
    return random.one_in(4) ? extreme_value(random, 1, kLast) : random.integer(1, kLast);
}

auto questions_of(long long (*position)(Random&, long long last)) {
    return [position](Random& random, long long size) {
        print_line(size);
        const long long last = size > 100 ? kLast : size * size * size;
        for (long long i = 0; i < size; ++i) print_line(position(random, last));
    };
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", questions_of(any_position)},
                     {"borders", questions_of(near_border)},
                     {"huge", questions_of(huge_position)}});
}
