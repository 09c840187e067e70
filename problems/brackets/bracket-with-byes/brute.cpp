// Brute force: lines everyone up and plays every match and bye. O(n), so always within reach.
#include <iostream>
#include <queue>

int meeting_round(int players, int a, int b) {
    std::queue<bool> is_rival;
    for (int player = 1; player <= players; ++player) is_rival.push(player == a || player == b);
    for (int round = 1; is_rival.size() > 1; ++round) {
        for (int waiting = static_cast<int>(is_rival.size()); waiting > 0;) {
            const int entrants = waiting == 1 ? 1 : 2;
            int rivals = 0;
            for (int i = 0; i < entrants; ++i, --waiting) {
                rivals += is_rival.front() ? 1 : 0;
                is_rival.pop();
            }
            if (rivals == 2) return round;
            is_rival.push(rivals == 1);
        }
    }
    return -1;
}

int main() {
    int players, a, b;
    std::cin >> players >> a >> b;
    std::cout << meeting_round(players, a, b) << '\n';
}
