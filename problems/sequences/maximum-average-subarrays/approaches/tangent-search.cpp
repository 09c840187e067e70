// Searches the lower hull of the earlier prefix sums for the steepest line to each. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> sum(n + 1);
    const auto cross = [&](int a, int b, int c) {
        return (b - a) * (sum[c] - sum[a]) - (c - a) * (sum[b] - sum[a]);
    };
    vector<int> hull{0};  // with its collinear points
    for (int i = 1; i <= n; ++i) {
        cin >> sum[i];
        sum[i] += sum[i - 1];
        size_t low = 0, high = hull.size() - 1;
        while (low < high) {
            const size_t middle = (low + high) / 2;
            if (cross(hull[middle], hull[middle + 1], i) > 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        cout << i - hull[low] << ' ';
        while (hull.size() > 1 && cross(hull[hull.size() - 2], hull.back(), i) < 0) hull.pop_back();
        hull.push_back(i);
    }
    cout << '\n';
}
