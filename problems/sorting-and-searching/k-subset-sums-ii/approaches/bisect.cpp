// Bisects for the k-th sum. Each step lists the sums below a bound, and stops at k of them.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    size_t k;
    cin >> n >> m >> k;
    vector<long long> x(n), sums;
    for (long long& value : x) cin >> value;
    sort(x.begin(), x.end());
    const long long base = accumulate(x.begin(), x.begin() + m, 0LL);
    vector<pair<int, int>> open;  // for each sum: the last unmoved element, and the end of its room
    const auto collect = [&](long long bound) {
        sums.assign(bound > 0, 0);
        open.assign(1, {m - 1, n});
        for (size_t i = 0; i < sums.size(); ++i) {
            const auto [from, end] = open[i];
            for (int to = from + 1; from >= 0 && to < end && sums.size() < k; ++to) {
                const long long sum = sums[i] + x[to] - x[from];
                if (sum >= bound) break;
                sums.push_back(sum);
                open.emplace_back(from - 1, to);
            }
        }
    };
    long long kth = 0;  // above the base by at most 18 exchanges
    for (long long step = 1LL << 35; step > 0; step /= 2) {
        collect(kth + step);
        if (sums.size() < k) kth += step;
    }
    collect(kth);
    sort(sums.begin(), sums.end());
    sums.resize(k, kth);
    for (size_t i = 0; i < k; ++i) cout << base + sums[i] << " \n"[i == k - 1];
}
