// Halves the time. Edges that last throughout a part are contracted, and vertices that no other
// edge touches are counted and dropped, so that a part's graph is no larger than its events.
// O((n + m) log(n + m) + k log^2 k).
#include <bits/stdc++.h>
using namespace std;

struct Life {
    int a, b, birth, death;
};

// `apart` components have been dropped already.
void solve(int low, int high, int n, int apart, const vector<Life>& lives) {
    vector<int> parent(n), name(n, -1);
    iota(parent.begin(), parent.end(), 0);
    const auto root = [&](int v) {
        while (parent[v] != v) v = parent[v] = parent[parent[v]];
        return v;
    };
    vector<Life> changing;
    changing.reserve(lives.size());
    for (const Life& life : lives) {
        if (life.birth <= low && high <= life.death) {
            const int a = root(life.a), b = root(life.b);
            parent[a] = b;
            n -= a != b;
        } else if (life.birth < high && low < life.death) {
            changing.push_back(life);
        }
    }
    if (high - low == 1) {
        cout << apart + n << ' ';
        return;
    }
    int kept = 0;
    for (Life& life : changing) {
        for (int* end : {&life.a, &life.b}) {
            int& renamed = name[root(*end)];
            if (renamed < 0) renamed = kept++;
            *end = renamed;
        }
    }
    solve(low, (low + high) / 2, kept, apart + n - kept, changing);
    solve((low + high) / 2, high, kept, apart + n - kept, changing);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m, k;
    cin >> n >> m >> k;
    vector<array<int, 4>> events;
    for (int i = 1 - m; i <= k; ++i) {
        int type = 1, a, b;
        if (i > 0) cin >> type;
        cin >> a >> b;
        events.push_back({min(a, b) - 1, max(a, b) - 1, max(i, 0), type});
    }
    sort(events.begin(), events.end());
    vector<Life> lives;
    for (const auto& [a, b, moment, type] : events) {
        if (type == 1) lives.push_back({a, b, moment, k + 1});
        if (type == 2) lives.back().death = moment;
    }
    solve(0, k + 1, n, 0, lives);
    cout << '\n';
}
