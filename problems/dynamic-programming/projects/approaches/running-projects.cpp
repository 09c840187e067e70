// Goes by first days. A heap holds the totals that will be earned when the running projects end.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<tuple<int, int, int>> projects(n);
    for (auto& [first, last, reward] : projects) cin >> first >> last >> reward;
    sort(projects.begin(), projects.end());
    using Payday = pair<int, long long>;
    priority_queue<Payday, vector<Payday>, greater<>> running;
    long long earned = 0, best = 0;
    for (const auto& [first, last, reward] : projects) {
        for (; !running.empty() && running.top().first < first; running.pop())
            earned = max(earned, running.top().second);
        running.emplace(last, earned + reward);
        best = max(best, earned + reward);
    }
    cout << best << '\n';
}
