// Common Divisors: the largest d with two multiples in the array. O(n + M log M) for values up to
// M.
#include <bits/stdc++.h>
using namespace std;

constexpr int kHighest = 1'000'000;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> copies(kHighest + 1);
    while (n--) {
        int x;
        cin >> x;
        ++copies[x];
    }
    for (int d = kHighest;; --d) {
        int multiples = 0;
        for (int x = d; x <= kHighest; x += d) multiples += copies[x];
        if (multiples >= 2) {
            cout << d << '\n';
            return 0;
        }
    }
}
