// Gets F(n) and F(n + 1) from the same pair at n / 2. O(log n).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

pair<long long, long long> fibonacci(long long n) {
    if (n == 0) return {0, 1};
    const auto [a, b] = fibonacci(n / 2);
    const long long even = a * (2 * b - a + kMod) % kMod, odd = (a * a + b * b) % kMod;
    if (n % 2) return {odd, (even + odd) % kMod};
    return {even, odd};
}

int main() {
    long long n;
    cin >> n;
    cout << fibonacci(n).first << '\n';
}
