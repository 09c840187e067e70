// Visits the multiples of each prime, and counts those that no earlier prime divides. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long n, k, prime, found = 0;
    cin >> n >> k;
    vector<long long> earlier;
    while (cin >> prime) {
        for (long long x = prime; x <= n; x += prime) {
            found +=
                none_of(earlier.begin(), earlier.end(), [x](long long p) { return x % p == 0; });
        }
        earlier.push_back(prime);
    }
    cout << found << '\n';
}
