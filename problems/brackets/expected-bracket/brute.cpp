// Brute force: plays every match of the tournament until a faces b.
// O(n), so every legal input is within reach.
#include <cstddef>
#include <numeric>
#include <vector>

int solution(int n, int a, int b) {
    std::vector<int> players(n);
    std::iota(players.begin(), players.end(), 1);
    const auto keeps_winning = [&](int player) { return player == a || player == b; };
    for (int round = 1;; ++round) {
        std::vector<int> winners;
        for (std::size_t i = 0; i < players.size(); i += 2) {
            const int left = players[i];
            const int right = players[i + 1];
            if (keeps_winning(left) && keeps_winning(right)) return round;
            winners.push_back(keeps_winning(right) ? right : left);
        }
        players = winners;
    }
}

// BEGIN DRIVER
#include <iostream>

int main() {
    int n, a, b;
    std::cin >> n >> a >> b;
    std::cout << solution(n, a, b) << '\n';
}
// END DRIVER
