// Food Division: the flows are the prefix surpluses less one constant, best their median. O(n).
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
    nth_element(surplus.begin(), surplus.begin() + n / 2, surplus.end());
    long long steps = 0;
    for (const long long prefix : surplus) steps += abs(prefix - surplus[n / 2]);
    cout << steps << '\n';
}
