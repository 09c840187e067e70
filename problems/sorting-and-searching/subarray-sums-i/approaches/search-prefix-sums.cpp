// The prefix sums increase, so binary search tells whether one is x above another. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    vector<long long> prefix{0};
    for (const int value : a) prefix.push_back(prefix.back() + value);
    int matches = 0;
    for (const long long sum : prefix)
        matches += binary_search(prefix.begin(), prefix.end(), sum + x);
    cout << matches << '\n';
}
