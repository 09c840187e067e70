// Offline: each group lists the questions about its cities. When two groups join, the shorter list
// is checked and moved into the longer. O(n + m + q log q) union-find operations.
#include <bits/stdc++.h>

#include "union_find.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, q;
    cin >> n >> m >> q;
    vector<pair<int, int>> roads(m), questions(q);
    for (auto& [a, b] : roads) cin >> a >> b;
    vector<vector<int>> waiting(n + 1);
    vector<int> answer(q, -1);
    for (int i = 0; i < q; ++i) {
        auto& [a, b] = questions[i];
        cin >> a >> b;
        if (a == b) answer[i] = 0;
        waiting[a].push_back(i);
        waiting[b].push_back(i);
    }
    rt::UnionFind groups(n + 1);
    for (int day = 1; day <= m; ++day) {
        const int a = groups.find(roads[day - 1].first), b = groups.find(roads[day - 1].second);
        if (!groups.unite(a, b)) continue;
        vector<int> longer = std::move(waiting[a]), shorter = std::move(waiting[b]);
        if (longer.size() < shorter.size()) swap(longer, shorter);
        for (const int i : shorter) {
            if (answer[i] != -1) continue;
            if (groups.connected(questions[i].first, questions[i].second)) {
                answer[i] = day;
            } else {
                longer.push_back(i);
            }
        }
        waiting[groups.find(a)] = std::move(longer);
    }
    for (const int day : answer) cout << day << '\n';
}
