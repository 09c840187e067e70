// Brute force: tries every choice of directions, and works out who reaches whom. O(2^m (n^2 + m)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 20 || m > 14);
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    for (int turned = 0; turned < 1 << m; ++turned) {
        auto directed = edges;
        vector<int> reaches(n);
        for (int i = 0; i < m; ++i) {
            auto& [a, b] = directed[i];
            if (turned >> i & 1) swap(a, b);
            reaches[a - 1] |= 1 << (b - 1);
        }
        for (int via = 0; via < n; ++via) {
            for (int& row : reaches) {
                if (row >> via & 1) row |= reaches[via];
            }
        }
        if (count(reaches.begin(), reaches.end(), (1 << n) - 1) < n) continue;
        for (const auto& [a, b] : directed) cout << a << ' ' << b << '\n';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
