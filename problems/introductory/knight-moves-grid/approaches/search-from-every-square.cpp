// Runs a breadth-first search of its own from every square to the corner. O(n^4).
#include <bits/stdc++.h>
using namespace std;

int moves_to_corner(int n, int start) {
    vector<int> moves(n * n, -1);
    moves[start] = 0;
    queue<int> waiting;
    for (waiting.push(start); moves[0] == -1; waiting.pop()) {
        const int square = waiting.front();
        for (const int down : {-2, -1, 1, 2}) {
            for (const int side : {-1, 1}) {
                const int r = square / n + down, c = square % n + side * (3 - abs(down));
                if (r < 0 || r >= n || c < 0 || c >= n || moves[r * n + c] != -1) continue;
                moves[r * n + c] = moves[square] + 1;
                waiting.push(r * n + c);
            }
        }
    }
    return moves[0];
}

int main() {
    int n;
    cin >> n;
    for (int square = 0; square < n * n; ++square) {
        cout << moves_to_corner(n, square) << (square % n == n - 1 ? '\n' : ' ');
    }
}
