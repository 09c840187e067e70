// Bisects for the extreme pieces that m cuts allow, and sorts the quotients above them.
// O(n log a + m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> a(n);
    for (int& length : a) cin >> length;
    // The least bound for which the sticks' cuts add up to at most m.
    const auto least_bound = [&](auto cuts) {
        int too_low = 0;
        for (int step = 1 << 29; step > 0; step /= 2) {
            long long total = 0;
            for (const int length : a) total += cuts(length, too_low + step);
            if (total > m) too_low += step;
        }
        return too_low + 1;
    };
    const int high = least_bound([](int length, int bound) { return (length - 1) / bound; });
    const int low = least_bound([](int length, int bound) { return max(length / bound - 1, 0); });
    vector<pair<int, int>> forced;  // a piece that must be cut, and the shortest piece afterwards
    vector<int> caps;
    for (const int length : a) {
        for (int c = 1; c <= (length - 1) / high; ++c)
            forced.emplace_back((length + c - 1) / c, length / (c + 1));
        for (int c = 2; length / c >= low; ++c) caps.push_back(length / c);
    }
    sort(forced.rbegin(), forced.rend());
    sort(caps.rbegin(), caps.rend());
    caps.resize(m, low - 1);
    forced.emplace_back(high, 0);
    vector<int> shortest{*min_element(a.begin(), a.end())};
    for (const auto& cut : forced) shortest.push_back(min(shortest.back(), cut.second));
    multiset<int> differences;
    for (int k = 1, from = 0, to = 0; k <= m; ++k) {
        for (; to <= k && to < ssize(forced); ++to)
            differences.insert(forced[to].first - shortest[to]);
        for (; from < to && shortest[from] >= caps[k - 1]; ++from)
            differences.erase(differences.find(forced[from].first - shortest[from]));
        int best = from > 0 ? forced[from - 1].first - caps[k - 1] : INT_MAX;
        if (from < to) best = min(best, *differences.begin());
        cout << best << " \n"[k == m];
    }
}
