// Mex Grid Construction: each cell holds the xor of its row and column, counted from 0. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) cout << (row ^ column) << ' ';
        cout << '\n';
    }
}
