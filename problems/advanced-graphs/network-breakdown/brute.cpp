// Brute force: removes each cable, and counts the components by searching. O(k (n + m) log m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(1LL * k * (n + m) > 1'000'000);
    vector<set<int>> graph(n + 1);
    for (int a, b; m-- && cin >> a >> b;) {
        graph[a].insert(b);
        graph[b].insert(a);
    }
    for (int a, b; cin >> a >> b;) {
        graph[a].erase(b);
        graph[b].erase(a);
        vector<bool> seen(n + 1);
        const auto flood = [&](const auto& self, int v) -> bool {
            if (seen[v]) return false;
            seen[v] = true;
            for (const int to : graph[v]) self(self, to);
            return true;
        };
        int components = 0;
        for (int v = 1; v <= n; ++v) components += flood(flood, v);
        cout << components << ' ';
    }
    cout << '\n';
}
