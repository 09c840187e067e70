// Counts the pairs whose gcd is exactly d, from the largest d down. O(n + M log M).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const int highest = 1'000'000;
    int n, x;
    cin >> n;
    vector<int> copies(highest + 1);
    while (cin >> x) ++copies[x];
    vector<long long> exactly(highest + 1);
    for (int d = highest; d >= 1; --d) {
        long long multiples = 0, larger = 0;
        for (int m = d; m <= highest; m += d) multiples += copies[m];
        if (multiples < 2) continue;
        for (int m = 2 * d; m <= highest; m += d) larger += exactly[m];
        exactly[d] = multiples * (multiples - 1) / 2 - larger;
    }
    cout << exactly[1] << '\n';
}
