// Grid Coloring I: A or B on the light squares of a chessboard, C or D on the dark ones. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    for (int row = 0; row < n; ++row) {
        string tiles;
        cin >> tiles;
        for (int column = 0; column < m; ++column) {
            const char* choices = (row + column) % 2 == 0 ? "AB" : "CD";
            tiles[column] = tiles[column] == choices[0] ? choices[1] : choices[0];
        }
        cout << tiles << '\n';
    }
}
