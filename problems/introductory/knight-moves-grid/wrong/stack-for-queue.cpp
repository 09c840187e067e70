// Goes on from the newest square instead of the oldest.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> moves(n * n, -1), waiting{0};
    moves[0] = 0;
    while (!waiting.empty()) {
        const int square = waiting.back();
        waiting.pop_back();
        for (const int down : {-2, -1, 1, 2}) {
            for (const int side : {-1, 1}) {
                const int r = square / n + down, c = square % n + side * (3 - abs(down));
                if (r < 0 || r >= n || c < 0 || c >= n || moves[r * n + c] != -1) continue;
                moves[r * n + c] = moves[square] + 1;
                waiting.push_back(r * n + c);
            }
        }
    }
    for (int i = 0; i < n * n; ++i) cout << moves[i] << (i % n == n - 1 ? '\n' : ' ');
}
