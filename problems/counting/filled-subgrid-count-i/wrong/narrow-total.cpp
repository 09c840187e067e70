// Adds up the answers in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<unsigned> total(k);
    string above(n + 1, ' '), row;
    vector<int> side_above(n + 1), side(n + 1);
    for (int r = 0; r < n; ++r) {
        cin >> row;
        row.insert(row.begin(), ' ');
        for (int c = 1; c <= n; ++c) {
            const char letter = row[c];
            side[c] = 1;
            if (row[c - 1] == letter && above[c] == letter && above[c - 1] == letter)
                side[c] += min({side[c - 1], side_above[c], side_above[c - 1]});
            total[letter - 'A'] += side[c];
        }
        swap(above, row);
        swap(side_above, side);
    }
    for (const unsigned count : total) cout << count << '\n';
}
