// Keeps the least cost for every net number of coins moved down so far. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> above(n), below(n);
    for (int& coins : above) cin >> coins;
    for (int& coins : below) cin >> coins;
    vector<long long> cost(2 * n + 1, LLONG_MAX / 2);  // cost[n + f] for f coins moved down
    cost[n] = 0;
    int top = 0, bottom = 0;
    for (int column = 0; column < n; ++column) {
        top += above[column] - 1;
        bottom += below[column] - 1;
        for (int i = 1; i <= 2 * n; ++i) cost[i] = min(cost[i], cost[i - 1] + 1);
        for (int i = 2 * n; i > 0; --i) cost[i - 1] = min(cost[i - 1], cost[i] + 1);
        for (int f = -n; f <= n; ++f) cost[n + f] += abs(top - f) + abs(bottom + f);
    }
    cout << cost[n + top] << '\n';
}
