// Two Array Average: search for the largest m at which the lowered prefixes still add up to 0.
#include <bits/stdc++.h>
using namespace std;

// The best sum of a non-empty prefix once every element is lowered by m, and its length.
pair<double, int> best_prefix(const vector<double>& sums, double m) {
    pair best{sums[1] - m, 1};
    for (int i = 2; i < static_cast<int>(sums.size()); ++i) best = max(best, {sums[i] - m * i, i});
    return best;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    const auto read_sums = [n] {
        vector<double> sums(n + 1);
        for (int i = 1, x; i <= n; ++i) {
            cin >> x;
            sums[i] = sums[i - 1] + x;
        }
        return sums;
    };
    const vector<double> a = read_sums(), b = read_sums();
    double low = 0, high = 1e9;
    for (int halving = 0; halving < 60; ++halving) {
        const double m = (low + high) / 2;
        (best_prefix(a, m).first + best_prefix(b, m).first >= 0 ? low : high) = m;
    }
    cout << best_prefix(a, low).second << ' ' << best_prefix(b, low).second << '\n';
}
