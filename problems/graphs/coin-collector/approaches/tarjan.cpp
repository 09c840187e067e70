// Takes the components from the library, and finds the best path that starts in each. O(n + m).
#include <bits/stdc++.h>

#include "strong_components.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<long long> coins(n), best(n);
    for (auto& count : coins) cin >> count;
    vector<vector<int>> tunnels(n);
    while (m--) {
        int a, b;
        cin >> a >> b;
        tunnels[a - 1].push_back(b - 1);
    }
    auto components = rt::strong_components(tunnels);
    reverse(components.begin(), components.end());
    for (const auto& rooms : components) {
        long long inside = 0, after = 0;
        for (const int room : rooms) {
            inside += coins[room];
            for (const int next : tunnels[room]) after = max(after, best[next]);
        }
        for (const int room : rooms) best[room] = inside + after;
    }
    cout << *max_element(best.begin(), best.end()) << '\n';
}
