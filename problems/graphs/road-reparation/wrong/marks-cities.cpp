// Skips a road if both its cities have a repaired road, even if they are in different groups.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<tuple<int, int, int>> roads(m);
    for (auto& [cost, a, b] : roads) cin >> a >> b >> cost;
    sort(roads.begin(), roads.end());
    vector<bool> served(n + 1);
    long long total = 0;
    for (const auto& [cost, a, b] : roads) {
        if (!served[a] || !served[b]) total += cost;
        served[a] = served[b] = true;
    }
    const bool all_served = count(served.begin(), served.end(), true) == n;
    cout << (all_served ? to_string(total) : "IMPOSSIBLE") << '\n';
}
