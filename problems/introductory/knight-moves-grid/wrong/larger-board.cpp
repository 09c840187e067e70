// Always searches the largest board, and prints its top left part.
#include <bits/stdc++.h>
using namespace std;

int main() {
    const int side = 1000;
    vector<int> moves(side * side, -1);
    moves[0] = 0;
    queue<int> waiting;
    for (waiting.push(0); !waiting.empty(); waiting.pop()) {
        const int square = waiting.front();
        for (const int down : {-2, -1, 1, 2}) {
            for (const int sign : {-1, 1}) {
                const int r = square / side + down, c = square % side + sign * (3 - abs(down));
                if (r < 0 || r >= side || c < 0 || c >= side || moves[r * side + c] != -1) continue;
                moves[r * side + c] = moves[square] + 1;
                waiting.push(r * side + c);
            }
        }
    }
    int n;
    cin >> n;
    for (int r = 0; r < n; ++r) {
        for (int c = 0; c < n; ++c) cout << moves[r * side + c] << (c == n - 1 ? '\n' : ' ');
    }
}
