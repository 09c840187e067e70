// Counts the moves in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> first_row(n);
    for (int& coins : first_row) cin >> coins;
    int top = 0, bottom = 0;
    unsigned moves = 0;
    for (const int above : first_row) {
        int below;
        cin >> below;
        top += above - 1;
        bottom += below - 1;
        const int down = clamp(0, min(top, -bottom), max(top, -bottom));
        top -= down;
        bottom += down;
        moves += abs(down) + abs(top) + abs(bottom);
    }
    cout << moves << '\n';
}
