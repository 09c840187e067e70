// Measures from the mean of the prefix sums.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> surplus(n);
    for (long long& has : surplus) cin >> has;
    for (long long& has : surplus) {
        int wants;
        cin >> wants;
        has -= wants;
    }
    partial_sum(surplus.begin(), surplus.end(), surplus.begin());
    const long long mean = accumulate(surplus.begin(), surplus.end(), 0LL) / n;
    long long steps = 0;
    for (const long long prefix : surplus) steps += abs(prefix - mean);
    cout << steps << '\n';
}
