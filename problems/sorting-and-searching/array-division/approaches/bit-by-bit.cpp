// Builds the largest limit that fails from its top bit down. A test cuts k parts from the right,
// by prefix sums, and sees whether anything is left. O(n log sum).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> prefix{0};
    for (const int value : x) prefix.push_back(prefix.back() + value);
    long long failing = 0;
    for (long long bit = 1LL << 47; bit > 0; bit /= 2) {
        int left = n;
        for (int part = 0; part < k && left > 0; ++part) {
            const long long lowest = prefix[left] - (failing + bit);
            while (left > 0 && prefix[left - 1] >= lowest) --left;
        }
        if (left > 0) failing += bit;
    }
    cout << failing + 1 << '\n';
}
