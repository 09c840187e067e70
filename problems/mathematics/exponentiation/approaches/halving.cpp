// Finds a^(b / 2) by recursion, and squares it. O(n log b).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

long long power(long long a, int b) {
    if (b == 0) return 1;
    const long long half = power(a, b / 2);
    return half * half % kMod * (b % 2 == 1 ? a : 1) % kMod;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, a, b;
    cin >> n;
    while (cin >> a >> b) cout << power(a, b) << '\n';
}
