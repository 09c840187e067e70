// Starts with single elements, and joins the two neighbours that raise the cost least.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> sums(n);
    for (long long& sum : sums) cin >> sum;
    for (; n > k; --n) {
        int best = 1;
        for (int i = 2; i < n; ++i) {
            if (sums[i - 1] * sums[i] < sums[best - 1] * sums[best]) best = i;
        }
        sums[best - 1] += sums[best];
        sums.erase(sums.begin() + best);
    }
    cout << inner_product(sums.begin(), sums.end(), sums.begin(), 0LL) << '\n';
}
