// Brute force: tries each value of the array as the final value of each element. O(n^2).
// No other is needed: a block of equal final values can move to its median.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 3000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> targets = x;
    sort(targets.begin(), targets.end());
    vector<long long> cost(n);
    for (const int value : x) {
        long long before = LLONG_MAX;
        for (int j = 0; j < n; ++j) {
            before = min(before, cost[j]);
            cost[j] = before + abs(value - targets[j]);
        }
    }
    cout << *min_element(cost.begin(), cost.end()) << '\n';
}
