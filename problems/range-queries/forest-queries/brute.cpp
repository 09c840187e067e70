// Brute force: looks at every square of each rectangle. O(n^2 q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * n * q > 20'000'000);
    vector<string> rows(n);
    for (string& row : rows) cin >> row;
    for (int top, left, bottom, right; cin >> top >> left >> bottom >> right;) {
        int trees = 0;
        for (int y = top - 1; y < bottom; ++y) {
            for (int x = left - 1; x < right; ++x) trees += rows[y][x] == '*';
        }
        cout << trees << '\n';
    }
}
