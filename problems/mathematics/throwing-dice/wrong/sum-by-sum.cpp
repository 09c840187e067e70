// Computes the count for every sum, and keeps the last six. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, ways[6] = {1};
    cin >> n;
    for (long long sum = 1; sum <= n; ++sum) {
        ways[sum % 6] = accumulate(ways, ways + 6, 0LL) % 1'000'000'007;
    }
    cout << ways[n % 6] << '\n';
}
