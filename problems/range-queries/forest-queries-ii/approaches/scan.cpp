// Too slow: looks at every square of each rectangle. O(n^2 q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<string> rows(n);
    for (string& row : rows) cin >> row;
    for (int type, top, left, bottom, right; cin >> type >> top >> left;) {
        if (type == 1) {
            char& square = rows[top - 1][left - 1];
            square = square == '*' ? '.' : '*';
            continue;
        }
        cin >> bottom >> right;
        int trees = 0;
        for (int y = top - 1; y < bottom; ++y) {
            for (int x = left - 1; x < right; ++x) trees += rows[y][x] == '*';
        }
        cout << trees << '\n';
    }
}
