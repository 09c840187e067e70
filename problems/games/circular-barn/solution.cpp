// Circular Barn: two farmers tour the rooms, each taking 1 or a prime; who is stuck first?
// John loses a room of 4k cows and wins any other; the room that ends first decides.
// O(A log log A) for the sieve, then a short search for each odd room.
#include <algorithm>
#include <iostream>
#include <vector>

// BEGIN TEMPLATE sieve.hpp
// The sieve of Eratosthenes. Needs limit >= 0; the limit itself is included.
// O(limit log log limit) time and a bit a number. Beyond 10^8, take segmented_sieve.hpp.

#include <cassert>
#include <vector>

namespace rt {

// table[number] tells whether number is prime.
inline std::vector<bool> prime_table(int limit) {
    assert(limit >= 0);
    std::vector<bool> table(limit + 1LL);
    if (limit >= 2) table[2] = true;
    for (long long odd = 3; odd <= limit; odd += 2) table[odd] = true;
    for (long long factor = 3; factor * factor <= limit; factor += 2) {
        if (!table[factor]) continue;
        for (long long multiple = factor * factor; multiple <= limit; multiple += 2 * factor) {
            table[multiple] = false;
        }
    }
    return table;
}

// In ascending order.
inline std::vector<int> primes_up_to(int limit) {
    const std::vector<bool> table = prime_table(limit);
    std::vector<int> primes;
    if (limit >= 2) primes.push_back(2);
    for (long long odd = 3; odd <= limit; odd += 2) {
        if (table[odd]) primes.push_back(static_cast<int>(odd));
    }
    return primes;
}

}  // namespace rt
// END TEMPLATE

constexpr int kMostCows = 5'000'000;

// How often both farmers move in a room, if its winner hurries and its loser stalls.
int full_rounds(int cows) {
    static const auto is_prime = rt::prime_table(kMostCows);
    if (cows % 2 == 0) return cows / 4;
    int first_move = cows;
    while (first_move != 1 && !is_prime[first_move]) first_move -= 4;
    return (cows - first_move) / 4;
}

bool john_wins(const std::vector<int>& rooms) {
    std::vector<int> rounds;
    for (const int cows : rooms) rounds.push_back(full_rounds(cows));
    const auto first_to_end = std::min_element(rounds.begin(), rounds.end()) - rounds.begin();
    return rooms[first_to_end] % 4 != 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int games;
    std::cin >> games;
    for (int game = 0; game < games; ++game) {
        int count;
        std::cin >> count;
        std::vector<int> rooms(count);
        for (int& cows : rooms) std::cin >> cows;
        std::cout << (john_wins(rooms) ? "Farmer John" : "Farmer Nhoj") << '\n';
    }
}
