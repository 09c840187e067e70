// Marks the xor of every subarray. O(n^2 + M).
#include <bits/stdc++.h>
using namespace std;

constexpr int kSize = 1 << 20;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<char> seen(kSize);
    for (int start = 0; start < n; ++start) {
        int total = 0;
        for (int i = start; i < n; ++i) seen[total ^= x[i]] = true;
    }
    vector<int> found;
    for (int value = 0; value < kSize; ++value) {
        if (seen[value]) found.push_back(value);
    }
    cout << found.size() << '\n';
    for (const int value : found) cout << value << " \n"[value == found.back()];
}
