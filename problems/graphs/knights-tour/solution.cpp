// Knight's Tour: backtracking that first tries the square with the fewest onward moves.
#include <bits/stdc++.h>
using namespace std;

vector<int> moves[64];  // a square is 8 * row + column
int number[64];         // 0 while the square is free

bool extend(int square, int step) {
    number[square] = step;
    if (step == 64) return true;
    vector<pair<int, int>> choices;
    for (const int next : moves[square]) {
        if (number[next] != 0) continue;
        int onward = 0;
        for (const int beyond : moves[next]) onward += number[beyond] == 0;
        choices.emplace_back(onward, next);
    }
    sort(choices.begin(), choices.end());
    for (const auto& [onward, next] : choices) {
        if (extend(next, step + 1)) return true;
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
