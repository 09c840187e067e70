// Follows every path of the condensation, and remembers nothing. Exponential.
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

vector<int> later[100'000];
long long inside[100'000];

long long best_from(int component) {
    long long after = 0;
    for (const int next : later[component]) after = max(after, best_from(next));
    return inside[component] + after;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> coins(n);
    for (int& count : coins) cin >> count;
    vector<vector<int>> tunnels(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        tunnels[a - 1].push_back(b - 1);
    }
    const auto [count, of] = rt::strong_component_numbers(tunnels);
    for (int room = 0; room < n; ++room) {
        inside[of[room]] += coins[room];
        for (const int next : tunnels[room]) {
            if (of[next] != of[room]) later[of[room]].push_back(of[next]);
        }
    }
    long long best = 0;
    for (int component = 0; component < count; ++component) best = max(best, best_from(component));
    cout << best << '\n';
}
