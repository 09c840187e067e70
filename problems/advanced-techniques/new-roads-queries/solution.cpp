// New Roads Queries: union by size without compression; each link keeps its day.
// O(n + (m + q) log n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kNever = INT_MAX;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, q;
    cin >> n >> m >> q;
    vector<int> parent(n + 1), linked(n + 1, kNever), cities(n + 1, 1);
    for (int day = 1; day <= m; ++day) {
        int a, b;
        cin >> a >> b;
        while (linked[a] != kNever) a = parent[a];
        while (linked[b] != kNever) b = parent[b];
        if (a == b) continue;
        if (cities[a] > cities[b]) swap(a, b);
        parent[a] = b;
        linked[a] = day;
        cities[b] += cities[a];
    }
    while (q--) {
        int a, b, day = 0;
        cin >> a >> b;
        while (a != b && day != kNever) {
            if (linked[a] > linked[b]) swap(a, b);
            day = linked[a];
            a = parent[a];
        }
        cout << (day == kNever ? -1 : day) << '\n';
    }
}
