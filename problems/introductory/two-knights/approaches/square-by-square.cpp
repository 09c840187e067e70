// Counts the safe partners of every square on every board. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    const vector<pair<int, int>> jumps{{1, 2},  {2, 1},  {-1, 2},  {-2, 1},
                                       {1, -2}, {2, -1}, {-1, -2}, {-2, -1}};
    for (int k = 1; k <= n; ++k) {
        long long ways = 0;
        for (int square = 0; square < k * k; ++square) {
            ways += k * k - 1;
            for (const auto& [down, right] : jumps) {
                const int row = square / k + down, column = square % k + right;
                ways -= 0 <= row && row < k && 0 <= column && column < k;
            }
        }
        cout << ways / 2 << '\n';
    }
}
