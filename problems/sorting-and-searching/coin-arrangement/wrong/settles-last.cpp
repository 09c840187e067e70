// Moves coins between the rows only in the last column.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> first_row(n);
    for (int& coins : first_row) cin >> coins;
    int top = 0, bottom = 0;
    long long moves = 0;
    for (const int above : first_row) {
        int below;
        cin >> below;
        top += above - 1;
        bottom += below - 1;
        const int down = --n == 0 ? top : 0;
        top -= down;
        bottom += down;
        moves += abs(down) + abs(top) + abs(bottom);
    }
    cout << moves << '\n';
}
