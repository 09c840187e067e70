// Brute force: tries every number of cuts for every stick, and cuts each stick evenly.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int m, calls = 0;
vector<int> a, best;

void cut(size_t stick, int cuts, int shortest, int longest) {
    toolkit::give_up_if(++calls > 5'000'000);
    if (stick == a.size()) {
        best[cuts] = min(best[cuts], longest - shortest);
        return;
    }
    for (int pieces = 1; pieces <= a[stick] && cuts + pieces - 1 <= m; ++pieces) {
        const int low = a[stick] / pieces, high = low + (a[stick] % pieces > 0);
        cut(stick + 1, cuts + pieces - 1, min(shortest, low), max(longest, high));
    }
}

int main() {
    int n;
    cin >> n >> m;
    toolkit::give_up_if(n > 100);
    a.resize(n);
    for (int& length : a) cin >> length;
    best.assign(m + 1, INT_MAX);
    cut(0, 0, INT_MAX, 0);
    for (int k = 1; k <= m; ++k) cout << best[k] << " \n"[k == m];
}
