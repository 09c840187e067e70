// Adds a flight even if the graph is strongly connected already.
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a - 1].push_back(b - 1);
    }
    const auto [parts, part_of] = rt::strong_component_numbers(flights);  // in topological order
    // First any neighbour before and after each part, or the part itself; then a source and a sink.
    vector<int> city(parts), source(parts), sink(parts);
    for (int c = 0; c < parts; ++c) source[c] = sink[c] = c;
    for (int a = 0; a < n; ++a) {
        city[part_of[a]] = a + 1;
        for (const int b : flights[a]) {
            if (part_of[a] == part_of[b]) continue;
            source[part_of[b]] = part_of[a];
            sink[part_of[a]] = part_of[b];
        }
    }
    for (int c = 0; c < parts; ++c) source[c] = source[source[c]];
    for (int c = parts - 1; c >= 0; --c) sink[c] = sink[sink[c]];

    vector<int> from, to;  // the ends of the new flights
    vector<bool> used(parts);
    for (int c = 0; c < parts; ++c) {
        if (used[source[c]] || used[sink[c]]) continue;
        used[source[c]] = used[sink[c]] = true;
        from.push_back(city[sink[c]]);
        to.push_back(city[source[c]]);
    }
    const int core = to[0];
    rotate(to.begin(), to.begin() + 1, to.end());
    for (int c = 0; c < parts; ++c) {
        if (!used[c] && sink[c] == c) from.push_back(city[c]);
        if (!used[c] && source[c] == c) to.push_back(city[c]);
    }
    const int k = max(from.size(), to.size());
    from.resize(k, core);
    to.resize(k, core);
    cout << k << '\n';
    for (int i = 0; i < k; ++i) cout << from[i] << ' ' << to[i] << '\n';
}
