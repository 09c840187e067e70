// Joins each sink to the next source, in the order of their cities, whatever reaches what.
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> flights(n);
    for (int a, b; cin >> a >> b;) flights[a - 1].push_back(b - 1);
    const auto [parts, part_of] = rt::strong_component_numbers(flights);
    vector<int> leaving(parts), entering(parts), sources, sinks;
    for (int a = 0; a < n; ++a) {
        for (const int b : flights[a]) {
            if (part_of[a] != part_of[b]) ++leaving[part_of[a]], ++entering[part_of[b]];
        }
    }
    for (int a = 0; a < n; ++a) {
        if (entering[part_of[a]]++ == 0) sources.push_back(a + 1);
        if (leaving[part_of[a]]++ == 0) sinks.push_back(a + 1);
    }
    const size_t k = parts == 1 ? 0 : max(sources.size(), sinks.size());
    cout << k << '\n';
    for (size_t i = 0; i < k; ++i) {
        cout << sinks[i % sinks.size()] << ' ' << sources[(i + 1) % sources.size()] << '\n';
    }
}
