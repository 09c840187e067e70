// Searches the game tree, trying large moves first and remembering nothing.
// Quick when a large move wins, but 31,787,079 calls for n = 3001, where the mover loses.
#include <algorithm>
#include <iostream>
#include <iterator>
#include <vector>

// 1 and the primes below limit, ascending, by the sieve of Eratosthenes.
std::vector<int> moves_below(int limit) {
    std::vector<int> moves = {1};
    std::vector<bool> composite(limit);
    for (long long number = 2; number < limit; ++number) {
        if (composite[number]) continue;
        moves.push_back(static_cast<int>(number));
        for (long long multiple = number * number; multiple < limit; multiple += number) {
            composite[multiple] = true;
        }
    }
    return moves;
}

bool mover_wins(int n, const std::vector<int>& moves) {
    const auto legal_end = std::lower_bound(moves.begin(), moves.end(), n);
    for (auto move = std::make_reverse_iterator(legal_end); move != moves.rend(); ++move) {
        if (!mover_wins(n - *move, moves)) return true;
    }
    return false;
}

int main() {
    std::ios::sync_with_stdio(false);
    int games;
    std::cin >> games;
    std::vector<int> starts(games);
    for (int& n : starts) std::cin >> n;

    const int largest = *std::max_element(starts.begin(), starts.end());
    const std::vector<int> moves = moves_below(largest);
    for (const int n : starts) std::cout << (mover_wins(n, moves) ? "BOB" : "ALICE") << '\n';
}
