// Tabulates how many moves each room lasts, then finds the earliest turn of the whole game on
// which someone is stuck. O(A log log A), then O(1) a room.
#include <algorithm>
#include <climits>
#include <iostream>
#include <vector>

constexpr int kMostCows = 5'000'000;

std::vector<int> room_lengths() {
    std::vector<int> moves(kMostCows + 1);
    std::vector<bool> composite(kMostCows + 1);
    int best_move[4] = {2, 1, 2, 3};  // by remainder; from a multiple of 4, taking 2 stalls
    for (int cows = 1; cows <= kMostCows; ++cows) {
        if (cows > 1 && !composite[cows]) {
            best_move[cows % 4] = cows;
            for (long long i = 1LL * cows * cows; i <= kMostCows; i += cows) composite[i] = true;
        }
        moves[cows] = 1 + moves[cows - best_move[cows % 4]];
    }
    return moves;
}

bool john_wins(const std::vector<int>& rooms) {
    static const std::vector<int> moves = room_lengths();
    const long long turns_per_lap = 2 * static_cast<long long>(rooms.size());
    long long stuck_turn = LLONG_MAX;  // John has the even turns
    int arrival = 0;
    for (const int cows : rooms) {
        stuck_turn =
            std::min(stuck_turn, moves[cows] / 2 * turns_per_lap + arrival + moves[cows] % 2);
        arrival += 2;
    }
    return stuck_turn % 2 == 1;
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
