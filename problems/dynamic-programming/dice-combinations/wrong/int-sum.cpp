// Adds up six remainders in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> ways(n + 1);
    ways[0] = 1;
    for (int sum = 1; sum <= n; ++sum) {
        for (int last = 1; last <= min(6, sum); ++last) ways[sum] += ways[sum - last];
        ways[sum] %= 1'000'000'007;
    }
    cout << ways[n] << '\n';
}
