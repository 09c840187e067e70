// Adds up the counts of the earlier, smaller elements one by one. O(n^2): too slow.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> x(n), ending(n, 1);
    for (int i = 0; i < n; ++i) {
        cin >> x[i];
        for (int j = 0; j < i; ++j) {
            if (x[j] < x[i]) ending[i] += ending[j];
        }
        ending[i] %= 1'000'000'007;
    }
    cout << accumulate(ending.begin(), ending.end(), 0LL) % 1'000'000'007 << '\n';
}
