// Lets a prefix pair with itself.
#include <bits/stdc++.h>

#include "xor_transform.hpp"
using namespace std;

constexpr int kSize = 1 << 20;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> counts(kSize);
    int prefix = 0;
    ++counts[prefix];
    for (const int value : x) ++counts[prefix ^= value];
    counts = rt::xor_transform(std::move(counts));
    for (long long& entry : counts) entry *= entry;
    vector<long long> pairs = rt::undo_xor_transform(std::move(counts));
    vector<int> found;
    for (int value = 0; value < kSize; ++value) {
        if (pairs[value] > 0) found.push_back(value);
    }
    cout << found.size() << '\n';
    for (const int value : found) cout << value << " \n"[value == found.back()];
}
