// Tries the moves in reading order. Exponential, and far too slow from many starts.
#include <bits/stdc++.h>
using namespace std;

vector<int> moves[64];
int number[64];

bool extend(int square, int step) {
    number[square] = step;
    if (step == 64) return true;
    for (const int next : moves[square]) {
        if (number[next] == 0 && extend(next, step + 1)) return true;
    }
    number[square] = 0;
    return false;
}

int main() {
    int x, y;
    cin >> x >> y;
    for (int a = 0; a < 64; ++a) {
        for (int b = 0; b < 64; ++b) {
            if (abs(a / 8 - b / 8) * abs(a % 8 - b % 8) == 2) moves[a].push_back(b);
        }
    }
    extend(8 * (y - 1) + x - 1, 1);
    for (int square = 0; square < 64; ++square) {
        cout << number[square] << (square % 8 == 7 ? '\n' : ' ');
    }
}
