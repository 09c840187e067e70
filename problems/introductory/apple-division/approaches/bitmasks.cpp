// Counts through all n-digit binary numbers. Digit i gives the basket of apple i. O(n 2^n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> weights(n);
    for (auto& weight : weights) cin >> weight;
    const long long total = accumulate(weights.begin(), weights.end(), 0LL);
    long long best = total;
    for (int mask = 0; mask < 1 << n; ++mask) {
        long long basket = 0;
        for (int i = 0; i < n; ++i) basket += ((mask >> i) & 1) * weights[i];
        best = min(best, abs(basket - (total - basket)));
    }
    cout << best << '\n';
}
