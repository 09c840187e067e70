// Grows every building from its top left square. O(n^2 m^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> forest(n);
    for (string& row : forest) cin >> row;
    vector places(n, vector<int>(m));
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < m; ++left) {
            for (int h = 0, room = m - left; top + h < n && room > 0; ++h) {
                int w = 0;
                while (w < room && forest[top + h][left + w] == '.') ++places[h][w++];
                room = w;
            }
        }
    }
    for (const auto& line : places)
        for (int w = 0; w < m; ++w) cout << line[w] << " \n"[w == m - 1];
}
