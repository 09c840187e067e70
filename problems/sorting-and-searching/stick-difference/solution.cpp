// Stick Difference: cut the longest pieces j times, and then wherever it does the least harm.
// O((n + m) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> a(n), pieces(n, 1), next_pieces(n, 2);
    priority_queue<pair<int, int>> by_longest, by_next_shortest;
    for (int i = 0; i < n; ++i) {
        cin >> a[i];
        by_longest.emplace(a[i], i);
        by_next_shortest.emplace(a[i] / 2, i);
    }
    vector<int> longest{by_longest.top().first}, shortest{*min_element(a.begin(), a.end())};
    const auto difference = [&](int j) { return longest[j] - shortest[j]; };
    deque<int> window{0};
    for (int k = 1, first = 0; k <= m; ++k) {
        const int cut = by_longest.top().second;
        by_longest.pop();
        by_longest.emplace((a[cut] - 1) / ++pieces[cut] + 1, cut);
        longest.push_back(by_longest.top().first);
        shortest.push_back(min(shortest.back(), a[cut] / pieces[cut]));

        const auto [cap, i] = by_next_shortest.top();  // no k cuts keep every piece above cap
        by_next_shortest.pop();
        by_next_shortest.emplace(a[i] / ++next_pieces[i], i);

        while (!window.empty() && difference(window.back()) >= difference(k)) window.pop_back();
        window.push_back(k);
        while (shortest[first] > cap) ++first;
        while (window.front() < first) window.pop_front();
        int best = difference(window.front());
        if (first > 0) best = min(best, longest[first - 1] - cap);
        cout << best << " \n"[k == m];
    }
}
