// Brute force: builds every array from the divisors of k, one element at a time.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

long long k, steps;
vector<long long> divisors;

int extend(int left, long long last) {
    if (left == 0) return 1;
    int count = 0;
    for (const long long next : divisors) {
        toolkit::give_up_if(++steps > 3'000'000);
        if (lcm(last, next) == k) count += extend(left - 1, next);
    }
    return count;
}

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n >> k;
        toolkit::give_up_if(n > 20);
        divisors.clear();
        for (long long d = 1; d * d <= k; ++d) {
            if (k % d != 0) continue;
            divisors.push_back(d);
            if (d * d != k) divisors.push_back(k / d);
        }
        int count = 0;
        for (const long long first : divisors) count += extend(n - 1, first);
        cout << count << '\n';
    }
}
