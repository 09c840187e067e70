// Repairs the cables backwards, with neither union by size nor path compression. O(nm).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    set<pair<int, int>> working;
    for (int a, b; m-- && cin >> a >> b;) working.emplace(min(a, b), max(a, b));
    vector<pair<int, int>> broken(k);
    for (auto& [a, b] : broken) {
        cin >> a >> b;
        working.erase({min(a, b), max(a, b)});
    }
    vector<int> parent(n + 1), answers(k);
    int components = n;
    const auto unite = [&](int a, int b) {
        while (parent[a]) a = parent[a];
        while (parent[b]) b = parent[b];
        if (a == b) return;
        parent[a] = b;
        --components;
    };
    for (const auto& [a, b] : working) unite(a, b);
    while (k--) {
        answers[k] = components;
        unite(broken[k].first, broken[k].second);
    }
    for (const int answer : answers) cout << answer << ' ';
    cout << '\n';
}
