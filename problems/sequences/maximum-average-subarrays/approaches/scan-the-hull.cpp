// Keeps the lower hull of the prefix sums, but tries all its corners for each answer. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<long long> prefix(n + 1);
    vector<int> hull{0};
    for (int i = 1; i <= n; ++i) {
        cin >> prefix[i];
        prefix[i] += prefix[i - 1];
        // Whether the elements after a have a larger average than those after b.
        const auto better = [&](int a, int b) {
            return (prefix[i] - prefix[a]) * (i - b) > (prefix[i] - prefix[b]) * (i - a);
        };
        int best = 0;
        for (const int corner : hull) {
            if (better(corner, best)) best = corner;
        }
        cout << i - best << ' ';
        while (hull.back() != best) hull.pop_back();
        hull.push_back(i);
    }
    cout << '\n';
}
