// From each bottom right corner, walks left with the least height so far. O(n^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<long long> total(k);
    vector<int> height(n);
    string above(n, ' '), row;
    for (int r = 0; r < n; ++r) {
        cin >> row;
        for (int c = 0; c < n; ++c) {
            int least = height[c] = row[c] == above[c] ? height[c] + 1 : 1;
            for (int left = c; left >= 0 && row[left] == row[c]; --left) {
                least = min(least, height[left]);
                total[row[c] - 'A'] += least;
            }
        }
        above = row;
    }
    for (const long long count : total) cout << count << '\n';
}
