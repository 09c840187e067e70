// Planets Queries I: binary lifting, one power of two at a time for all queries. O((n + q) log k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<int> jump(n + 1), doubled(n + 1);
    for (int x = 1; x <= n; ++x) cin >> jump[x];
    vector<pair<int, int>> queries(q);
    for (auto& [x, k] : queries) cin >> x >> k;
    for (int bit = 0; bit < 30; ++bit) {  // jump[x] is 2^bit steps from x
        for (auto& [x, k] : queries) {
            if (k >> bit & 1) x = jump[x];
        }
        for (int x = 1; x <= n; ++x) doubled[x] = jump[jump[x]];
        jump.swap(doubled);
    }
    for (const auto& [x, k] : queries) cout << x << '\n';
}
