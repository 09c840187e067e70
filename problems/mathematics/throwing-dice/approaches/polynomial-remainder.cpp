// Finds x^n modulo x^6 - x^5 - ... - 1, which writes f(n) in terms of f(0) to f(5). O(6^2 log n).
#include <bits/stdc++.h>
using namespace std;

constexpr long long kMod = 1'000'000'007;

int main() {
    long long n;
    cin >> n;
    vector<long long> weights{1, 0, 0, 0, 0, 0};
    for (int bit = 59; bit >= 0; --bit) {
        vector<long long> next(12);
        for (int i = 0; i < 6; ++i) {
            for (int j = 0; j < 6; ++j)
                next[i + j + (n >> bit & 1)] += weights[i] * weights[j] % kMod;
        }
        for (int i = 11; i >= 6; --i) {
            for (int face = 1; face <= 6; ++face) next[i - face] += next[i];
        }
        for (int i = 0; i < 6; ++i) weights[i] = next[i] % kMod;
    }
    const int first[] = {1, 1, 2, 4, 8, 16};
    cout << inner_product(weights.begin(), weights.end(), first, 0LL) % kMod << '\n';
}
