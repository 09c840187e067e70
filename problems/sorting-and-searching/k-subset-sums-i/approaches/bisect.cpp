// Bisects for the k-th sum. Each step lists the sums below a bound, and stops at k of them.
#include <bits/stdc++.h>
using namespace std;

vector<int> x;
vector<long long> sums;
size_t k;

void collect(int usable, long long sum, long long bound) {
    sums.push_back(sum);
    for (int i = 0; i < usable && sum + x[i] < bound && sums.size() < k; ++i)
        collect(i, sum + x[i], bound);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n >> k;
    x.resize(n);
    long long base = 0;
    for (int& value : x) {
        cin >> value;
        if (value < 0) base += value, value = -value;
    }
    sort(x.begin(), x.end());
    long long kth = 0;  // at most the sum of 18 values
    for (long long step = 1LL << 34; step > 0; step /= 2) {
        sums.clear();
        collect(n, 0, kth + step);
        if (sums.size() < k) kth += step;
    }
    sums.clear();
    if (kth > 0) collect(n, 0, kth);
    sort(sums.begin(), sums.end());
    sums.resize(k, kth);
    for (size_t i = 0; i < k; ++i) cout << base + sums[i] << " \n"[i == k - 1];
}
