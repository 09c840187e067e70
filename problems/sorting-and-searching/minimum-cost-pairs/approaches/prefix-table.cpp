// Finds the cheapest k pairs of each prefix of the sorted array, for every k. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    vector<long long> last(n / 2 + 1, LLONG_MAX / 2);
    last[0] = 0;
    vector<long long> before_last = last, cost = last;
    for (int i = 1; i < n; ++i) {
        const int gap = x[i] - x[i - 1];
        for (int k = 1; 2 * k <= i + 1; ++k) cost[k] = min(last[k], before_last[k - 1] + gap);
        before_last.swap(last);
        last.swap(cost);
    }
    for (int k = 1; k <= n / 2; ++k) cout << last[k] << " \n"[k == n / 2];
}
