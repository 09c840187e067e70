// Searches the game tree, trying large moves first and solving each position once.
// O(n^2 / log n) time.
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

enum class Outcome : char { unknown, win, loss };

bool mover_wins(int n, const std::vector<int>& moves, std::vector<Outcome>& memo) {
    if (memo[n] != Outcome::unknown) return memo[n] == Outcome::win;
    const auto legal_end = std::lower_bound(moves.begin(), moves.end(), n);
    for (auto move = std::make_reverse_iterator(legal_end); move != moves.rend(); ++move) {
        if (!mover_wins(n - *move, moves, memo)) {
            memo[n] = Outcome::win;
            return true;
        }
    }
    memo[n] = Outcome::loss;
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
    std::vector<Outcome> memo(largest + 1, Outcome::unknown);
    for (const int n : starts) std::cout << (mover_wins(n, moves, memo) ? "BOB" : "ALICE") << '\n';
}
