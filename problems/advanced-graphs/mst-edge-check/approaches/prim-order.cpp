// Lists the vertices as Prim's algorithm takes them, each with the weight paid for it. The least
// limit on weights under which two vertices are connected is the greatest payment after the first,
// up to the second. An edge fits if it weighs exactly that. O(m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, taken = 0;
    cin >> n >> m;
    vector<array<int, 3>> edges(m);
    vector<vector<pair<int, int>>> from(n + 1);
    for (auto& [a, b, weight] : edges) {
        cin >> a >> b >> weight;
        from[a].emplace_back(weight, b);
        from[b].emplace_back(weight, a);
    }
    vector<int> place(n + 1, -1);
    vector<vector<int>> greatest(17, vector<int>(n));  // of 2^level payments from each place
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> offers;
    for (offers.emplace(0, 1); taken < n;) {
        const auto [weight, vertex] = offers.top();
        offers.pop();
        if (place[vertex] != -1) continue;
        greatest[0][place[vertex] = taken++] = weight;
        for (const auto& offer : from[vertex]) {
            if (place[offer.second] == -1) offers.push(offer);
        }
    }
    for (int level = 0; level < 16; ++level) {
        for (int i = 0; i + (2 << level) <= n; ++i) {
            greatest[level + 1][i] = max(greatest[level][i], greatest[level][i + (1 << level)]);
        }
    }
    for (const auto& [a, b, weight] : edges) {
        const int begin = min(place[a], place[b]) + 1, end = max(place[a], place[b]) + 1;
        const int level = __lg(end - begin);
        const int limit = max(greatest[level][begin], greatest[level][end - (1 << level)]);
        cout << (weight == limit ? "YES\n" : "NO\n");
    }
}
