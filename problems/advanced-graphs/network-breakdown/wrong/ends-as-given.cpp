// Expects a breakdown to name the ends in the same order as the cable did.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

vector<pair<int, int>> read_cables(int count) {
    vector<pair<int, int>> cables(count);
    for (auto& [a, b] : cables) {
        cin >> a >> b;
        --a, --b;
    }
    return cables;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    const auto cables = read_cables(m), broken = read_cables(k);
    auto sorted = broken;
    sort(sorted.begin(), sorted.end());
    rt::UnionFind network(n);
    for (const auto& [a, b] : cables) {
        if (!binary_search(sorted.begin(), sorted.end(), pair(a, b))) network.unite(a, b);
    }
    vector<int> answers(k);
    for (int i = k - 1; i >= 0; --i) {
        answers[i] = network.set_count();
        network.unite(broken[i].first, broken[i].second);
    }
    for (const int answer : answers) cout << answer << ' ';
    cout << '\n';
}
