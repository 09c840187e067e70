// Sums a block in 64 bits before it takes the remainder.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

int main() {
    unsigned long long n, sum = 0;
    cin >> n;
    for (unsigned long long first = 1, last; first <= n; first = last + 1) {
        last = n / (n / first);
        sum += (first + last) * (last - first + 1) / 2 % kMod * (n / first % kMod);
        sum %= kMod;
    }
    cout << sum << '\n';
}
