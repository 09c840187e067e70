// Too slow: an array is a linked list of changes. A question sums the original values, and corrects
// them by the newest change of each position. O(q (n + q)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> t(n + 1), corrected_at(n + 1);
    for (int i = 1; i <= n; ++i) cin >> t[i];
    vector<array<int, 3>> changes;  // position, value and the change before it
    vector<int> newest{-1};
    for (int time = 1, type, k, a, b; cin >> type >> k; ++time) {
        int change = newest[k - 1];
        if (type != 3) cin >> a >> b;
        if (type == 1) {
            newest[k - 1] = changes.size();
            changes.push_back({a, b, change});
        } else if (type == 2) {
            long long sum = accumulate(t.begin() + a, t.begin() + b + 1, 0LL);
            while (change >= 0) {
                const auto [i, value, older] = changes[change];
                if (a <= i && i <= b && exchange(corrected_at[i], time) != time)
                    sum += value - t[i];
                change = older;
            }
            cout << sum << '\n';
        } else {
            newest.push_back(change);
        }
    }
}
