// Brute force: tries every choice of directions. O(2^m m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 63 || m > 18);
    vector<array<int, 2>> ends(m);
    for (auto& [a, b] : ends) cin >> a >> b;
    for (int turned = 0; turned < 1 << m; ++turned) {
        bitset<64> odd;
        for (int i = 0; i < m; ++i) odd.flip(ends[i][turned >> i & 1]);
        if (odd.any()) continue;
        for (int i = 0; i < m; ++i) {
            const int tail = turned >> i & 1;
            cout << ends[i][tail] << ' ' << ends[i][1 - tail] << '\n';
        }
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
