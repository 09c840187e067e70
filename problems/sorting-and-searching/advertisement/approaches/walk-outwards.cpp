// Walks from each board to the first lower one on either side. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> height(n + 2);
    for (int i = 1; i <= n; ++i) cin >> height[i];
    long long best = 0;
    for (int i = 1; i <= n; ++i) {
        int left = i, right = i;
        while (height[left] >= height[i]) --left;
        while (height[right] >= height[i]) ++right;
        best = max(best, height[i] * (right - left - 1));
    }
    cout << best << '\n';
}
