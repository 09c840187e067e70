// Compares the averages of all pairs of prefixes, by their prefix sums. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> a(n), b(n);
    for (long long& value : a) cin >> value;
    for (long long& value : b) cin >> value;
    partial_sum(a.begin(), a.end(), a.begin());
    partial_sum(b.begin(), b.end(), b.begin());
    double best = 0;
    pair<int, int> lengths;
    for (int i = 1; i <= n; ++i) {
        for (int j = 1; j <= n; ++j) {
            const double average = static_cast<double>(a[i - 1] + b[j - 1]) / (i + j);
            if (average <= best) continue;
            best = average;
            lengths = {i, j};
        }
    }
    cout << lengths.first << ' ' << lengths.second << '\n';
}
