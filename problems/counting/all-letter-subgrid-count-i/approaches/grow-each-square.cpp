// Grows a square from each top left corner until it holds all the letters. O(n^4).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<string> grid(n);
    for (string& row : grid) cin >> row;
    long long total = 0;
    for (int top = 0; top < n; ++top) {
        for (int left = 0; left < n; ++left) {
            const int room = n - max(top, left);
            for (int last = 0, letters = 0; last < room; ++last) {
                for (int i = 0; i <= last; ++i) {
                    letters |= 1 << (grid[top + last][left + i] - 'A');
                    letters |= 1 << (grid[top + i][left + last] - 'A');
                }
                if (letters == (1 << k) - 1) {
                    total += room - last;
                    break;
                }
            }
        }
    }
    cout << total << '\n';
}
