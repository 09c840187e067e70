// Walks back to the last project that ends in time. O(n^2): too slow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<int, 3>> projects(n);
    for (auto& [last, first, reward] : projects) cin >> first >> last >> reward;
    sort(projects.begin(), projects.end());
    vector<long long> best(n + 1);
    for (int i = 0; i < n; ++i) {
        int before = i;
        while (before > 0 && projects[before - 1][0] >= projects[i][1]) --before;
        best[i + 1] = max(best[i], best[before] + projects[i][2]);
    }
    cout << best[n] << '\n';
}
