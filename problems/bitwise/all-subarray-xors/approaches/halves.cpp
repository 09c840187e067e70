// Squares the set of prefixes by recursion on the highest bit. No count reaches the modulus, so a
// count is zero only if its remainder is. O(n + M log M).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 1 << 20;

constexpr long long kModulus = 1'000'000'007;

// Replaces the entries by `size` times their xor convolution with themselves.
void square(long long* entries, int size) {
    if (size == 1) {
        *entries = *entries * *entries % kModulus;
        return;
    }
    const int half = size / 2;
    const auto mix = [&] {
        for (int i = 0; i < half; ++i) {
            const long long low = entries[i], high = entries[half + i];
            entries[i] = low + high;
            entries[half + i] = low - high;
        }
    };
    mix();
    square(entries, half);
    square(entries + half, half);
    mix();
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> prefixes = {0};
    for (const int value : x) prefixes.push_back(prefixes.back() ^ value);
    vector<long long> present(kSize);
    for (const int prefix : prefixes) present[prefix] = 1;
    vector<int> found;
    if (count(present.begin(), present.end(), 1) <= n) found.push_back(0);
    square(present.data(), kSize);
    for (int value = 1; value < kSize; ++value) {
        if (present[value] % kModulus != 0) found.push_back(value);
    }
    cout << found.size() << '\n';
    for (const int value : found) cout << value << " \n"[value == found.back()];
}
