// The longest non-decreasing subsequence: takes the cubes by size, with a Fenwick tree of the best
// lengths by position. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> cubes(n);
    for (int i = 0; i < n; ++i) {
        cin >> cubes[i].first;
        cubes[i].second = i + 1;
    }
    sort(cubes.begin(), cubes.end());
    vector<int> best(n + 1);
    for (const auto& [size, position] : cubes) {
        int before = 0;
        for (int i = position; i > 0; i &= i - 1) before = max(before, best[i]);
        for (int i = position; i <= n; i += i & -i) best[i] = max(best[i], before + 1);
    }
    cout << *max_element(best.begin(), best.end()) << '\n';
}
