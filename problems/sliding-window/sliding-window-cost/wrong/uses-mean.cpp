// Moves every value to the rounded mean.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = k - 1; i < n; ++i) {
        vector<int> window(x.begin() + i - k + 1, x.begin() + i + 1);
        const long long mean = (accumulate(window.begin(), window.end(), 0LL) + k / 2) / k;
        long long cost = 0;
        for (const int value : window) cost += abs(value - mean);
        cout << cost << " \n"[i == n - 1];
    }
}
