// Brute force: tries every way to split every set of pieces in two. O(3^n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int x, n;
    cin >> x >> n;
    toolkit::give_up_if(n > 14);
    vector<int> d(n);
    for (int& length : d) cin >> length;
    vector<long long> cost(1 << n);
    for (int stick = 1; stick < 1 << n; ++stick) {
        if ((stick & (stick - 1)) == 0) continue;
        cost[stick] = LLONG_MAX;
        for (int part = (stick - 1) & stick; part > 0; part = (part - 1) & stick)
            cost[stick] = min(cost[stick], cost[part] + cost[stick ^ part]);
        for (int i = 0; i < n; ++i) cost[stick] += (stick >> i & 1) * d[i];
    }
    cout << cost.back() << '\n';
}
