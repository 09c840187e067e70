// Generator: SIZE bounds the cows in a room, and more slowly the numbers of rooms and games.
#include "toolkit.hpp"
#include "heaps.hpp"
#include "sieve.hpp"

using namespace toolkit;

// Up to SIZE 35 this is at most three, which the brute force can search.
long long scaled(long long size, long long limit) { return std::min(size / 12 + 1, limit); }

// For each odd count, the cows left after John's best first move.
std::vector<int> leftovers(long long size) {
    const auto is_prime = rt::prime_table(static_cast<int>(size));
    std::vector<int> left(size + 1);
    for (int cows = 5; cows <= size; cows += 2)
        left[cows] = is_prime[cows] ? 0 : left[cows - 4] + 4;
    return left;
}

void few_rooms(Random& random, long long size) {
    std::vector<Integers> games(scaled(size, 10));
    for (Integers& rooms : games)
        rooms = random.integers(random.integer(1, scaled(size, 6)), 1, size);
    print_heap_games(games);
}

// An odd room against one of Nhoj's that ends in the same lap or the next, among slow even rooms.
// An error of one round, or in breaking ties, changes the winner.
void race(Random& random, long long size) {
    const std::vector<int> left = leftovers(size);
    std::vector<Integers> games(scaled(size, 1000));
    for (Integers& rooms : games) {
        const long long odd = heap_with_remainder(random, size, 2, 1);
        const long long rival = left[odd] + 4 * random.integer(left[odd] == 0 ? 1 : 0, 1);
        rooms = {odd, std::min(rival, size)};
        while (std::ssize(rooms) < scaled(size, 200)) {
            rooms.push_back(size - size % 2 - 2 * random.integer(0, size / 4));
        }
        rooms.resize(scaled(size, 200));
        random.shuffle(rooms);
    }
    print_heap_games(games);
}

// Two of the longest games, with many ties for the first room to end.
void large_even(Random& random, long long size) {
    std::vector<Integers> games(scaled(size, 2), Integers(scaled(size, 100'000)));
    for (Integers& rooms : games) {
        for (long long& cows : rooms)
            cows = std::max(size - size % 4 - 2 * random.integer(1, 4), 1LL);
    }
    print_heap_games(games);
}

// The odd count farthest above its prime, in every room but one. That one is Nhoj's and ends in the
// same lap; it comes last in the first game and first in the second.
void prime_gap(Random& /*random*/, long long size) {
    const std::vector<int> left = leftovers(size);
    const auto widest = std::max_element(left.begin() + 1, left.end());
    std::vector<Integers> games(scaled(size, 2),
                                Integers(scaled(size, 100'000), widest - left.begin()));
    games.front().back() = games.back().front() = std::max(*widest, 1);
    print_heap_games(games);
}

int main(int argc, char** argv) {
    return generate(
        argc, argv,
        {{"random", few_rooms}, {"race", race}, {"even", large_even}, {"prime-gap", prime_gap}});
}
