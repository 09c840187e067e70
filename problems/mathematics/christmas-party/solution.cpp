// Christmas Party: derangements, D(n) = (n - 1) (D(n - 1) + D(n - 2)). O(n).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    long long previous = 1, ways = 0;  // D(0) and D(1)
    for (int guests = 2; guests <= n; ++guests) {
        const long long next = (guests - 1) * (ways + previous) % kMod;
        previous = ways;
        ways = next;
    }
    cout << ways << '\n';
}
