// Divides by 2 after it has taken the remainder.
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

int main() {
    long long n, sum = 0;
    cin >> n;
    for (long long first = 1, last; first <= n; first = last + 1) {
        last = n / (n / first);
        sum += (first + last) % kMod * ((last - first + 1) % kMod) % kMod / 2 * (n / first % kMod);
        sum %= kMod;
    }
    cout << sum << '\n';
}
