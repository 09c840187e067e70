// Generator: n is the largest power of two up to SIZE, and at least 2.
#include "toolkit.hpp"

using namespace toolkit;

long long player_count(long long size) {
    return static_cast<long long>(std::bit_floor(std::max<std::uint64_t>(size, 2)));
}

void print_in_any_order(Random& random, long long n, long long a, long long b) {
    if (random.one_in(2)) std::swap(a, b);
    print_line(n, a, b);
}

// Half of all pairs meet in the final.
void any_pair(Random& random, long long size) {
    const long long n = player_count(size);
    print_line(n, random.distinct(2, 1, n));
}

// Early rounds are about as likely as late ones.
void any_round(Random& random, long long size) {
    const long long n = player_count(size);
    const long long seat = random.integer(0, n - 1);
    const long long difference = random.any_magnitude(1, n - 1);
    print_line(n, seat + 1, (seat ^ difference) + 1);
}

// Neighbouring numbers on either side of a border between two sub-brackets of any size.
void neighbours(Random& random, long long size) {
    const long long n = player_count(size);
    const long long width = std::min(n / 2, player_count(random.any_magnitude(1, n)));
    const long long border = width * random.integer(1, n / width - 1);
    print_in_any_order(random, n, border, border + 1);
}

int main(int argc, char** argv) {
    return generate(argc, argv,
                    {{"random", any_pair}, {"any-round", any_round}, {"neighbours", neighbours}});
}
