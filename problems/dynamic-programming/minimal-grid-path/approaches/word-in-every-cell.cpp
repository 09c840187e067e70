// Keeps the best word from each cell to the end, one row at a time. O(n^3): too slow.
#include <bits/stdc++.h>
using namespace std;

string best_of(const string& one, const string& other) {
    const bool first = lexicographical_compare(one.begin(), one.end(), other.begin(), other.end());
    return first ? one : other;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<string> grid(n), best(n + 1, "~");  // after every word
    for (string& row : grid) cin >> row;
    best[n - 1] = "";
    for (int r = n - 1; r >= 0; --r) {
        for (int c = n - 1; c >= 0; --c) best[c] = grid[r][c] + best_of(best[c], best[c + 1]);
    }
    cout << best[0] << '\n';
}
