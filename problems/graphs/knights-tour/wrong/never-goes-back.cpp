// Follows Warnsdorff's rule, and never takes a move back.
#include <bits/stdc++.h>
using namespace std;

int number[64];

vector<int> free_moves(int a) {
    vector<int> moves;
    for (int b = 0; b < 64; ++b) {
        if (number[b] == 0 && abs(a / 8 - b / 8) * abs(a % 8 - b % 8) == 2) moves.push_back(b);
    }
    return moves;
}

int main() {
    int x, y;
    cin >> x >> y;
    for (int square = 8 * (y - 1) + x - 1, step = 1;; ++step) {
        number[square] = step;
        const vector<int> moves = free_moves(square);
        if (moves.empty()) break;
        square = *min_element(moves.begin(), moves.end(), [](int one, int other) {
            return free_moves(one).size() < free_moves(other).size();
        });
    }
    for (int square = 0; square < 64; ++square) {
        cout << number[square] << (square % 8 == 7 ? '\n' : ' ');
    }
}
