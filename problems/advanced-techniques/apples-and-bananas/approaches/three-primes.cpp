// The exact product, by transforms modulo three primes. O(n + m + k log k).
#include <bits/stdc++.h>

#include "convolution_any.hpp"
using namespace std;

// Entry i is the number of fruits of weight i + 1.
vector<long long> read_counts(int fruits, int k) {
    vector<long long> counts(k);
    while (fruits--) {
        int weight;
        cin >> weight;
        ++counts[weight - 1];
    }
    return counts;
}

int main() {
    ios::sync_with_stdio(false);
    int k, n, m;
    cin >> k >> n >> m;
    const auto apples = read_counts(n, k);
    const auto bananas = read_counts(m, k);
    for (const long long ways : rt::convolution_exact(apples, bananas)) cout << ways << ' ';
    cout << '\n';
}
