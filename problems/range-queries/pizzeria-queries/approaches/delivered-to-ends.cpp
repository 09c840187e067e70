// One tree, whose nodes know the cheapest delivery to their first and to their last building. An
// order asks the sibling of each of its ancestors. O(n + q log n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kLevels = 18, kLeaves = 1 << kLevels;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> to_first(2 * kLeaves, 2'000'000'000), to_last = to_first;
    const auto read_price = [&](int k) {
        int v = kLeaves + k - 1;
        cin >> to_first[v];
        to_last[v] = to_first[v];
        for (int half = 1; (v /= 2) > 0; half *= 2) {
            to_first[v] = min(to_first[2 * v], to_first[2 * v + 1] + half);
            to_last[v] = min(to_last[2 * v] + half, to_last[2 * v + 1]);
        }
    };
    for (int k = 1; k <= n; ++k) read_price(k);
    for (int type, k; cin >> type >> k;) {
        if (type == 1) {
            read_price(k);
            continue;
        }
        const int leaf = kLeaves + k - 1;
        int best = to_first[leaf];
        for (int level = 0; level < kLevels; ++level) {
            const int v = leaf >> level, before = leaf - (v << level);
            best = min(best, v % 2 ? to_last[v - 1] + before + 1
                                   : to_first[v + 1] + (1 << level) - before);
        }
        cout << best << '\n';
    }
}
