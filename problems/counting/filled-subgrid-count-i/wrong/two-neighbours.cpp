// Takes the minimum over the upper and the left neighbour only.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<long long> total(k);
    string above(n + 1, ' '), row;
    vector<int> side_above(n + 1), side(n + 1);
    for (int r = 0; r < n; ++r) {
        cin >> row;
        row.insert(row.begin(), ' ');
        for (int c = 1; c <= n; ++c) {
            const char letter = row[c];
            side[c] = 1;
            if (row[c - 1] == letter && above[c] == letter && above[c - 1] == letter)
                side[c] += min(side[c - 1], side_above[c]);
            total[letter - 'A'] += side[c];
        }
        swap(above, row);
        swap(side_above, side);
    }
    for (const long long count : total) cout << count << '\n';
}
