// The sum of the upper half minus the sum of the lower half, each kept in a multiset. O(n log k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    multiset<int> halves[2];  // the lower one also holds the middle value of an odd window
    auto &low = halves[0], &high = halves[1];
    long long sums[2] = {};
    const auto shift = [&](int from, multiset<int>::iterator item) {
        sums[from] -= *item;
        sums[1 - from] += *item;
        halves[1 - from].insert(halves[from].extract(item));
    };
    for (int i = 0; i < n; ++i) {
        int side = !low.empty() && x[i] > *low.rbegin();
        halves[side].insert(x[i]);
        sums[side] += x[i];
        if (i >= k) {
            side = x[i - k] > *low.rbegin();
            halves[side].erase(halves[side].find(x[i - k]));
            sums[side] -= x[i - k];
        }
        while (low.size() > high.size() + 1) shift(0, prev(low.end()));
        while (low.size() < high.size()) shift(1, high.begin());
        if (i >= k - 1) cout << sums[1] - sums[0] + k % 2 * *low.rbegin() << " \n"[i == n - 1];
    }
}
