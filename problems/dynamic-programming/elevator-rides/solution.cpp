// Elevator Rides: for each set of people, the fewest rides and then the lightest last. O(n 2^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> w(n);
    for (int& weight : w) cin >> weight;
    vector<pair<int, int>> best(1 << n, {INT_MAX, 0});  // rides, and the load of the last
    best[0] = {1, 0};
    for (int people = 1; people < 1 << n; ++people) {
        for (int rest = people; rest > 0; rest &= rest - 1) {
            const int last = __builtin_ctz(rest);
            const auto [rides, load] = best[people ^ 1 << last];
            const bool fits = load + w[last] <= x;
            best[people] = min(best[people], {rides + !fits, load * fits + w[last]});
        }
    }
    cout << best.back().first << '\n';
}
