// Finds each cycle and searches backwards from it, keeping the way to the cycle on a stack. O(n +
// q).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<int> t(n + 1), first_child(n + 1), sibling(n + 1);
    for (int x = 1; x <= n; ++x) {
        cin >> t[x];
        sibling[x] = exchange(first_child[t[x]], x);
    }
    vector<int> k(q + 1), first_query(n + 1), next_query(q + 1), answer(q + 1);
    for (int i = 1; i <= q; ++i) {
        int x;
        cin >> x >> k[i];
        next_query[i] = exchange(first_query[x], i);
    }
    vector<bool> seen(n + 1), on_cycle(n + 1);
    for (int start = 1; start <= n; ++start) {
        if (seen[start]) continue;
        int x = start;
        for (; !seen[x]; x = t[x]) seen[x] = true;
        vector<int> cycle, way;
        for (; !on_cycle[x]; x = t[x]) on_cycle[x] = true, cycle.push_back(x);
        for (size_t place = 0; place < cycle.size(); ++place) {
            const auto enter = [&](int planet) {
                const int depth = way.size();
                way.push_back(planet);
                seen[planet] = true;
                for (int i = first_query[planet]; i != 0; i = next_query[i]) {
                    answer[i] = k[i] <= depth ? way[depth - k[i]]
                                              : cycle[(place + k[i] - depth) % cycle.size()];
                }
            };
            for (enter(cycle[place]); !way.empty();) {
                const int child = first_child[way.back()];
                if (child == 0) {
                    way.pop_back();
                    continue;
                }
                first_child[way.back()] = sibling[child];
                if (!on_cycle[child]) enter(child);
            }
        }
    }
    for (int i = 1; i <= q; ++i) cout << answer[i] << '\n';
}
