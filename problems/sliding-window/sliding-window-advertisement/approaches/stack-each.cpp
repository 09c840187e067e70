// Finds the largest rectangle of each window with a stack. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = k - 1; i < n; ++i) {
        vector<int> window(x.begin() + i - k + 1, x.begin() + i + 1);
        window.push_back(0);
        vector<pair<int, int>> open;  // height and start
        long long best = 0;
        for (int j = 0; j <= k; ++j) {
            int start = j;
            for (; !open.empty() && open.back().first >= window[j]; open.pop_back()) {
                start = open.back().second;
                best = max(best, 1LL * open.back().first * (j - start));
            }
            open.emplace_back(window[j], start);
        }
        cout << best << " \n"[i == n - 1];
    }
}
