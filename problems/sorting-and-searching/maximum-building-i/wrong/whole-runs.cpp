// Makes the building as wide as its bottom row allows, and only then as high as possible.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, best = 0;
    cin >> n >> m;
    vector<int> height(m + 1);
    while (n--) {
        string row;
        cin >> row;
        row += '*';
        for (int i = 0, width = 0, lowest = 0; i <= m; ++i) {
            if (row[i] == '*') {
                best = max(best, width * lowest);
                height[i] = width = 0;
            } else {
                ++height[i];
                lowest = ++width == 1 ? height[i] : min(lowest, height[i]);
            }
        }
    }
    cout << best << '\n';
}
