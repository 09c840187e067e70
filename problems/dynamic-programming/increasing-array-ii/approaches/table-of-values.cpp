// Keeps the cost function as a table over the different values of the array. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const set<int> different(x.begin(), x.end());
    const vector<int> values(different.begin(), different.end());
    vector<long long> cost(values.size());  // for a prefix that ends with at most values[j]
    for (const int value : x) {
        long long best = LLONG_MAX;
        for (size_t j = 0; j < values.size(); ++j) {
            best = min(best, cost[j] + abs(value - values[j]));
            cost[j] = best;
        }
    }
    cout << cost.back() << '\n';
}
