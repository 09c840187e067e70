// Splits off the component of the first vertex, trying every size for it. O(n^3).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    vector<vector<int>> ways(n + 1);  // by vertices and components
    vector<long long> choose(n + 1);  // row m - 1 of Pascal's triangle
    choose[0] = 1;
    for (int m = 1; m <= n; ++m) {
        ways[m].resize(m + 1);
        for (int s = 1; s < m; ++s) {
            const long long first = choose[s - 1] * ways[s][1] % kMod;
            for (int k = 1; k <= m - s; ++k)
                ways[m][k + 1] = (ways[m][k + 1] + first * ways[m - s][k]) % kMod;
        }
        long long connected = 1;  // all m^m graphs, less those with more components
        for (int i = 0; i < m; ++i) connected = connected * m % kMod;
        for (int k = 2; k <= m; ++k) connected = (connected + kMod - ways[m][k]) % kMod;
        ways[m][1] = connected;
        for (int s = m; s >= 1; --s) choose[s] = (choose[s] + choose[s - 1]) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << ways[n][k] << '\n';
}
