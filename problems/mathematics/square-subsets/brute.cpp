// Brute force: tries every subset, with its product kept as the exponents of its primes.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

vector<vector<int>> factors;
int exponent[5001];

int squares(size_t next) {
    if (next == factors.size()) {
        for (const auto& primes : factors) {
            for (const int p : primes) {
                if (exponent[p] % 2) return 0;
            }
        }
        return 1;
    }
    int count = squares(next + 1);
    for (const int p : factors[next]) ++exponent[p];
    count += squares(next + 1);
    for (const int p : factors[next]) --exponent[p];
    return count;
}

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    factors.resize(n);
    for (auto& primes : factors) {
        int x;
        cin >> x;
        for (int p = 2; x > 1; ++p) {
            for (; x % p == 0; x /= p) primes.push_back(p);
        }
    }
    cout << squares(0) << '\n';
}
