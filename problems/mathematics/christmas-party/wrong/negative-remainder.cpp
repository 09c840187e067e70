// Inclusion-exclusion, which prints a negative remainder as it is.
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    long long ways = 0, term = 1;
    for (int k = n; k >= 0; --k) {
        ways = (k % 2 ? ways - term : ways + term) % kMod;
        term = term * k % kMod;
    }
    cout << ways << '\n';
}
