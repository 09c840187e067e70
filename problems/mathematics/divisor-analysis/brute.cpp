// Brute force: lists the remainders of all the divisors.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

constexpr long long kMod = 1'000'000'007;

int main() {
    long long n, x, k;
    cin >> n;
    vector<long long> divisors{1};
    while (cin >> x >> k) {
        const long long more = k * ssize(divisors);
        toolkit::give_up_if(more > 1'000'000);
        for (int i = 0; i < more; ++i) divisors.push_back(divisors[i] * x % kMod);
    }
    long long sum = 0, product = 1;
    for (const long long d : divisors) {
        sum = (sum + d) % kMod;
        product = product * d % kMod;
    }
    cout << divisors.size() << ' ' << sum << ' ' << product << '\n';
}
