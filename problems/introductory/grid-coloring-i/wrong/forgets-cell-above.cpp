// Paints each row without a look at the row above.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    for (string row; cin >> row;) {
        char left = ' ';
        for (char& tile : row) {
            char colour = 'A';
            while (colour == tile || colour == left) ++colour;
            left = tile = colour;
        }
        cout << row << '\n';
    }
}
