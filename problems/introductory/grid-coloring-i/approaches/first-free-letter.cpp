// Gives each tile the first of D, C, B, A that it and its painted neighbours leave free. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string above(m, ' ');
    for (string row; cin >> row; above = row) {
        char left = ' ';
        for (int c = 0; c < m; ++c) {
            char colour = 'D';
            while (colour == row[c] || colour == left || colour == above[c]) --colour;
            left = row[c] = colour;
        }
        cout << row << '\n';
    }
}
