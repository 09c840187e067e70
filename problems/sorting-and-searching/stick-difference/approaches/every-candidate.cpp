// For each k, tries every number j of cuts that go to the longest pieces. O(n log n + m^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<long long> a(n), pieces(n, 1), next_pieces(n, 2);
    priority_queue<pair<long long, int>> by_longest, by_next_shortest;
    for (int i = 0; i < n; ++i) {
        cin >> a[i];
        by_longest.emplace(a[i], i);
        by_next_shortest.emplace(a[i] / 2, i);
    }
    vector<long long> longest{by_longest.top().first}, shortest{*min_element(a.begin(), a.end())};
    for (int k = 1; k <= m; ++k) {
        const int cut = by_longest.top().second;
        by_longest.pop();
        by_longest.emplace((a[cut] - 1) / ++pieces[cut] + 1, cut);
        longest.push_back(by_longest.top().first);
        shortest.push_back(min(shortest.back(), a[cut] / pieces[cut]));

        const auto [cap, i] = by_next_shortest.top();
        by_next_shortest.pop();
        by_next_shortest.emplace(a[i] / ++next_pieces[i], i);

        long long best = LLONG_MAX;
        for (int j = 0; j <= k; ++j) best = min(best, longest[j] - min(shortest[j], cap));
        cout << best << " \n"[k == m];
    }
}
