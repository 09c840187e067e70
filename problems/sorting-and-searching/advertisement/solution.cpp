// Advertisement: a board leaves the stack when both of its walls are known. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> height(n + 2);  // with a board of height 0 at each end
    for (int i = 1; i <= n; ++i) cin >> height[i];
    vector<int> rising{0};
    long long best = 0;
    for (int i = 1; i <= n + 1; ++i) {
        while (rising.size() > 1 && height[rising.back()] >= height[i]) {
            const int board = rising.back();
            rising.pop_back();
            best = max(best, height[board] * (i - rising.back() - 1));
        }
        rising.push_back(i);
    }
    cout << best << '\n';
}
