// Sum of Divisors: adds d * (n / d) over each block of d with the same quotient. O(sqrt n).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007, kHalf = (kMod + 1) / 2;

int main() {
    long long n, twice = 0;
    cin >> n;
    for (long long first = 1; first <= n;) {
        const long long quotient = n / first, last = n / quotient;
        const long long series = (first + last) % kMod * ((last - first + 1) % kMod) % kMod;
        twice = (twice + quotient % kMod * series) % kMod;
        first = last + 1;
    }
    cout << twice * kHalf % kMod << '\n';
}
