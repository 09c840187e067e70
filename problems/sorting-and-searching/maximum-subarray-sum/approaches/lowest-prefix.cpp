// Subtracts from each prefix sum the smallest earlier one. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    long long prefix = 0, lowest = 0, best = x[0];
    for (const int value : x) {
        prefix += value;
        best = max(best, prefix - lowest);
        lowest = min(lowest, prefix);
    }
    cout << best << '\n';
}
