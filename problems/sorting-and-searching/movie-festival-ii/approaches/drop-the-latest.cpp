// Starts every movie, and whenever more than k are running gives up the one that ends last.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> movies(n);
    for (auto& [start, end] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    multiset<int> running;
    int watched = n;
    for (const auto& [start, end] : movies) {
        while (!running.empty() && *running.begin() <= start) running.erase(running.begin());
        running.insert(end);
        if (static_cast<int>(running.size()) <= k) continue;
        running.erase(prev(running.end()));
        --watched;
    }
    cout << watched << '\n';
}
