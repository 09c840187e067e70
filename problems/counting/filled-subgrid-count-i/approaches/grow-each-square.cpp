// Grows a square from each top left corner, testing the new row and column each time. O(n^4).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    vector<long long> total(k);
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < n; ++left) {
            const char letter = grid[top][left];
            bool filled = true;
            for (int last = 0; filled && max(top, left) + last < n; ++last) {
                for (int i = 0; i <= last; ++i) {
                    filled &= grid[top + last][left + i] == letter;
                    filled &= grid[top + i][left + last] == letter;
                }
                total[letter - 'A'] += filled;
            }
        }
    }
    for (const long long count : total) cout << count << '\n';
}
