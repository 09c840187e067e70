// Online: renames each edge's ends after the groups that lighter edges make, with fresh names for
// each weight. A set fits if its renamed edges have no cycle. O((m + s) log m) for s members in
// all.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q, count = 0;
    cin >> n >> m >> q;
    vector<array<int, 4>> edges(m);
    for (auto& [weight, a, b, index] : edges) cin >> a >> b >> weight, index = count++;
    sort(edges.begin(), edges.end());
    rt::UnionFind groups(n + 1);
    vector<int> name(n + 1), named_at(n + 1), parent;
    vector<array<int, 2>> renamed(m);
    for (int i = 0, lighter = 0; i < m; ++i) {
        const int weight = edges[i][0];
        for (; edges[lighter][0] < weight; ++lighter) {
            groups.unite(edges[lighter][1], edges[lighter][2]);
        }
        for (const int side : {0, 1}) {
            const int group = groups.find(edges[i][1 + side]);
            if (exchange(named_at[group], weight) != weight) {
                parent.push_back(name[group] = static_cast<int>(parent.size()));
            }
            renamed[edges[i][3]][side] = name[group];
        }
    }
    const auto root = [&](int vertex) {
        while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
        return vertex;
    };
    for (int size; q-- && cin >> size;) {
        vector<int> changed;
        bool fits = true;
        for (int number; size-- && cin >> number;) {
            const int a = root(renamed[number - 1][0]), b = root(renamed[number - 1][1]);
            fits &= a != b;
            parent[a] = b;
            changed.push_back(a);
        }
        for (const int vertex : changed) parent[vertex] = vertex;
        cout << (fits ? "YES\n" : "NO\n");
    }
}
