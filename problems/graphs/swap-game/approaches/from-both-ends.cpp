// Grows layers from the start and the goal in turn, until two layers share a grid. A grid is nine
// hexadecimal digits. Every move changes the permutation's parity, so a new layer need only leave
// out the last but one.
#include <bits/stdc++.h>
using namespace std;

using Layer = vector<long long>;  // sorted

int main() {
    long long start = 0;
    for (int number; cin >> number;) start = start * 16 + number;
    Layer now[2] = {{start}, {0x123456789}}, before[2];
    for (int moves = 0;; ++moves) {
        Layer shared, reached, fresh;
        ranges::set_intersection(now[0], now[1], back_inserter(shared));
        if (!shared.empty()) {
            cout << moves << '\n';
            return 0;
        }
        const int side = moves % 2;
        for (int a = 0; a < 9; ++a) {
            for (int b = 0; b < a; ++b) {
                if (abs(a / 3 - b / 3) + abs(a % 3 - b % 3) != 1) continue;
                for (const long long grid : now[side]) {
                    const long long change = (grid >> 4 * a ^ grid >> 4 * b) & 15;
                    reached.push_back(grid ^ change << 4 * a ^ change << 4 * b);
                }
            }
        }
        stable_sort(reached.begin(), reached.end());
        reached.erase(unique(reached.begin(), reached.end()), reached.end());
        ranges::set_difference(reached, before[side], back_inserter(fresh));
        before[side] = exchange(now[side], fresh);
    }
}
