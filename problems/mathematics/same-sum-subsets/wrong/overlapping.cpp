// Prints two subsets with one sum, and leaves in what they share.
#include <bits/stdc++.h>
using namespace std;

vector<long long> x;

vector<long long> subset_sums(int first, int last) {
    vector<long long> sums(1 << (last - first));
    for (int i = first, size = 1; i < last; ++i, size *= 2)
        for (int mask = 0; mask < size; ++mask) sums[size + mask] = sums[mask] + x[i];
    return sums;
}

int fullest_class(int modulus) {
    vector<long long> count(modulus), next(modulus);
    count[0] = 1;
    for (const long long value : x) {
        for (int r = 0; r < modulus; ++r) next[r] = count[r] + count[(r - value) & (modulus - 1)];
        count.swap(next);
    }
    return count.rend() - max_element(count.rbegin(), count.rend()) - 1;
}

void print(long long mask) {
    cout << __builtin_popcountll(mask) << '\n';
    for (; mask > 0; mask &= mask - 1)
        cout << x[__builtin_ctzll(mask)] << " \n"[(mask & (mask - 1)) == 0];
}

int main() {
    int n;
    cin >> n;
    x.resize(n);
    for (long long& value : x) cin >> value;
    const int half = n / 2, modulus = 1 << half, wanted = fullest_class(modulus);
    const auto low = subset_sums(0, half), high = subset_sums(half, n);
    vector<int> bucket(modulus, -1), next(modulus);
    for (int i = 0; i < modulus; ++i) next[i] = exchange(bucket[low[i] & (modulus - 1)], i);
    vector<long long> owner(high.size(), -1);
    for (size_t j = 0; j < high.size(); ++j) {
        for (int i = bucket[(wanted - high[j]) & (modulus - 1)]; i != -1; i = next[i]) {
            const long long mask = j << half | i;
            const long long other = exchange(owner[(low[i] + high[j]) >> half], mask);
            if (other == -1) continue;
            print(mask);
            print(other);
            return 0;
        }
    }
}
