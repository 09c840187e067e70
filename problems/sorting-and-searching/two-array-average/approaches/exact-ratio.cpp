// Dinkelbach's method in integers: improves on the average of the current pair until nothing does.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector sums(2, vector<long long>(n + 1));
    for (auto& row : sums) {
        for (int i = 1; i <= n; ++i) cin >> row[i];
        partial_sum(row.begin(), row.end(), row.begin());
    }
    array<int, 2> taken{1, 1};
    for (bool improved = true; improved;) {
        improved = false;
        const __int128 total = sums[0][taken[0]] + sums[1][taken[1]], count = taken[0] + taken[1];
        for (const int side : {0, 1}) {
            const auto gain = [&](int i) { return sums[side][i] * count - total * i; };
            for (int i = 1; i <= n; ++i) {
                if (gain(i) <= gain(taken[side])) continue;
                taken[side] = i;
                improved = true;
            }
        }
    }
    cout << taken[0] << ' ' << taken[1] << '\n';
}
