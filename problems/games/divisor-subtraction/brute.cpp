// Brute force: tries every divisor of every number up to the largest asked about. O(n sqrt n).
#include "brute.hpp"

#include <iostream>
#include <vector>

constexpr int kReach = 100'000;

// Given the outcomes of all smaller numbers.
bool has_winning_move(int n, const std::vector<bool>& wins) {
    for (int small = 1; small * small <= n; ++small) {
        if (n % small != 0) continue;
        for (const int divisor : {small, n / small}) {
            if (divisor != n && !wins[n - divisor]) return true;
        }
    }
    return false;
}

int main() {
    int games;
    std::cin >> games;
    std::vector<int> starts(games);
    for (int& n : starts) {
        std::cin >> n;
        toolkit::give_up_if(n > kReach);
    }
    std::vector<bool> wins(1);
    for (const int n : starts) {
        for (int next = static_cast<int>(wins.size()); next <= n; ++next) {
            wins.push_back(has_winning_move(next, wins));
        }
        std::cout << (wins[n] ? "ALICE" : "BOB") << '\n';
    }
}
