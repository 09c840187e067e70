// For each letter and column, keeps the set of earlier columns that have shared the letter with it
// in some row. A row that meets such a set again closes a rectangle. O(n^3 / 64 + k n^2).
#include <bits/stdc++.h>
using namespace std;

using Bits = array<uint64_t, 47>;

bool has_rectangle(const vector<string>& grid, char letter) {
    vector<Bits> partners(grid.size());
    for (const string& row : grid) {
        Bits earlier{};
        for (auto c = row.find(letter); c != string::npos; c = row.find(letter, c + 1)) {
            uint64_t again = 0;
            for (size_t w = 0; w <= c / 64; ++w) {
                again |= partners[c][w] & earlier[w];
                partners[c][w] |= earlier[w];
            }
            if (again) return true;
            earlier[c / 64] |= uint64_t{1} << c % 64;
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    for (int i = 0; i < k; ++i) cout << (has_rectangle(grid, 'A' + i) ? "YES\n" : "NO\n");
}
