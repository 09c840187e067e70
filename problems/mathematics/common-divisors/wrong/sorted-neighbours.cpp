// Tries only the pairs that are neighbours in sorted order.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, best = 1;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    sort(x.begin(), x.end());
    for (int i = 1; i < n; ++i) best = max(best, gcd(x[i - 1], x[i]));
    cout << best << '\n';
}
