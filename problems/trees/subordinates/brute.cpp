// Brute force: for every pair, looks for the one among the bosses above the other. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 200);
    vector<int> boss(n + 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    for (int v = 1; v <= n; ++v) {
        int subordinates = 0;
        for (int other = 1; other <= n; ++other) {
            int above = boss[other];
            while (above != 0 && above != v) above = boss[above];
            subordinates += above == v;
        }
        cout << subordinates << '\n';
    }
}
