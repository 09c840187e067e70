// A value counts if an odd number of windows hold it. O(n) time and O(1) memory.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    long long answer = 0;
    for (int i = 1; i <= n; ++i) {
        if (min({i, n - i + 1, k, n - k + 1}) % 2 == 1) answer ^= x;
        x = (a * x + b) % c;
    }
    cout << answer << '\n';
}
