// Adds up the gaps between the i-th shortest and the i-th longest stick. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> lengths(n);
    for (int& value : lengths) cin >> value;
    sort(lengths.begin(), lengths.end());
    long long cost = 0;
    for (int i = 0, j = n - 1; i < j; ++i, --j) cost += lengths[j] - lengths[i];
    cout << cost << '\n';
}
