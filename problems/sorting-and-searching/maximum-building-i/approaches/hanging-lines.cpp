// Slides the line of empty squares above each square as far left and right as it goes. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, best = 0;
    cin >> n >> m;
    vector<int> height(m), left(m, m), right(m, m);  // left and right count the line's own column
    while (n--) {
        string row;
        cin >> row;
        for (int i = 0, run = 0; i < m; ++i) {
            run = row[i] == '.' ? run + 1 : 0;
            height[i] = run > 0 ? height[i] + 1 : 0;
            left[i] = run > 0 ? min(left[i], run) : m;
        }
        for (int i = m - 1, run = 0; i >= 0; --i) {
            run = row[i] == '.' ? run + 1 : 0;
            right[i] = run > 0 ? min(right[i], run) : m;
            best = max(best, height[i] * (left[i] + right[i] - 1));
        }
    }
    cout << best << '\n';
}
