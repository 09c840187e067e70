// Lists the products up to n, each with its sign, checking their size in 128 bits. O(2^k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, k, prime, found = 0;
    cin >> n >> k;
    vector<long long> products{-1};  // negative for an even number of primes
    while (cin >> prime) {
        for (int i = products.size() - 1; i >= 0; --i) {
            if (static_cast<__int128>(abs(products[i])) * prime > n) continue;
            products.push_back(-products[i] * prime);
            found += n / products.back();
        }
    }
    cout << found << '\n';
}
