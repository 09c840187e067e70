// Gets each Catalan number from the one before, with a table of inverses. O(n).
#include <bits/stdc++.h>
using namespace std;

const int kMod = 1'000'000'007;

int main() {
    int n;
    cin >> n;
    vector<long long> inverse(n / 2 + 2, 1);
    long long catalan = 1;
    for (int p = 0; p < n / 2; ++p) {
        const int divisor = p + 2;
        inverse[divisor] = (kMod - kMod / divisor) * inverse[kMod % divisor] % kMod;
        catalan = catalan * (4 * p + 2) % kMod * inverse[divisor] % kMod;
    }
    cout << (n % 2 ? 0 : catalan) << '\n';
}
