// Brute force: extends the lightest walk to each vertex by one edge at a time. O(m k).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    toolkit::give_up_if(1LL * m * k > 2'000'000);
    vector<array<int, 3>> edges(m);
    for (auto& [a, b, c] : edges) cin >> a >> b >> c;
    vector<long long> weight(n + 1, -1);
    weight[1] = 0;
    while (k--) {
        vector<long long> next(n + 1, -1);
        for (const auto& [a, b, c] : edges) {
            if (weight[a] != -1 && (next[b] == -1 || weight[a] + c < next[b]))
                next[b] = weight[a] + c;
        }
        weight = next;
    }
    cout << weight[n] << '\n';
}
