// Sorts the remainders of the suffix sums, and counts the pairs in each block. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    long long suffix =
        1'000'000'000LL * n;  // a multiple of n that keeps every sum from going negative
    vector<int> remainders{0};
    for (int i = n - 1; i >= 0; --i) remainders.push_back((suffix += a[i]) % n);
    sort(remainders.begin(), remainders.end());
    long long divisible = 0;
    for (auto first = remainders.begin(); first != remainders.end();) {
        const long long size = upper_bound(first, remainders.end(), *first) - first;
        divisible += size * (size - 1) / 2;
        first += size;
    }
    cout << divisible << '\n';
}
