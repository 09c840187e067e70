// Adds the values one by one, and keeps the number of subsets for each gcd. O(n^2 log n).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> ways(n + 1);
    for (int i = 0; i < n; ++i) {
        int value;
        cin >> value;
        // A gcd never grows, so going upwards uses the value only once.
        for (int k = 1; k <= n; ++k) {
            if (ways[k] == 0) continue;
            int& with_value = ways[gcd(k, value)];
            with_value = (with_value + ways[k]) % kMod;
        }
        ways[value] = (ways[value] + 1) % kMod;
    }
    for (int k = 1; k <= n; ++k) cout << ways[k] << " \n"[k == n];
}
