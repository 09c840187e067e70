// Inclusion-exclusion over the chains of blocked cells, built backwards from the goal. O(n + m^2).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n, m;
    cin >> n >> m;
    vector<long long> factorial(2 * n, 1), inverse(n + 1, 1);
    for (int i = 2; i < 2 * n; ++i) factorial[i] = factorial[i - 1] * i % kMod;
    for (int i = 2; i <= n; ++i) inverse[i] = (kMod - kMod / i) * inverse[kMod % i] % kMod;
    for (int i = 2; i <= n; ++i) inverse[i] = inverse[i] * inverse[i - 1] % kMod;
    vector<array<int, 3>> cells{{2, 1, 1}, {2 * n, n, n}};  // y + x, y and x
    for (int i = 0, y, x; i < m && cin >> y >> x; ++i) cells.push_back({y + x, y, x});
    sort(cells.rbegin(), cells.rend());
    // A chain from cell i to the goal weighs its number of paths, times -1 for each link.
    vector<long long> chains(m + 2);
    chains[0] = 1;
    for (int i = 1; i < m + 2; ++i) {
        for (int j = 0; j < i; ++j) {
            const int a = cells[j][1] - cells[i][1], b = cells[j][2] - cells[i][2];
            if (a < 0 || b < 0) continue;
            const long long link = factorial[a + b] * inverse[a] % kMod * inverse[b] % kMod;
            chains[i] = (chains[i] - link * chains[j]) % kMod;
        }
    }
    cout << (kMod - chains.back()) % kMod << '\n';
}
