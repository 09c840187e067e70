// Repaints a tile only if it clashes with a neighbour.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string above(m, ' ');
    for (string row; cin >> row; above = row) {
        char left = ' ';
        for (int c = 0; c < m; ++c) {
            while (row[c] == left || row[c] == above[c]) row[c] = row[c] == 'D' ? 'A' : row[c] + 1;
            left = row[c];
        }
        cout << row << '\n';
    }
}
