// Counting Coprime Pairs: the pairs that share each divisor d, weighted by the Moebius function.
// O(n + M log M) for values up to M.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    const int highest = *max_element(x.begin(), x.end());
    vector<int> copies(highest + 1);
    for (const int value : x) ++copies[value];
    vector<short> moebius(highest + 1);
    moebius[1] = 1;
    long long pairs = 0;
    for (int d = 1; d <= highest; ++d) {
        const int sign = moebius[d];
        if (sign == 0) continue;
        long long multiples = copies[d];
        for (int m = 2 * d; m <= highest; m += d) {
            multiples += copies[m];
            moebius[m] -= sign;
        }
        pairs += sign * multiples * (multiples - 1) / 2;
    }
    cout << pairs << '\n';
}
