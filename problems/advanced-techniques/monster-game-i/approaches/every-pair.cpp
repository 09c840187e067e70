// Tries every previous kill. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> s(n + 1), f(n + 1), time(n + 1);
    cin >> f[0];
    for (int i = 1; i <= n; ++i) cin >> s[i];
    for (int i = 1; i <= n; ++i) cin >> f[i];
    for (int i = 1; i <= n; ++i) {
        long long best = LLONG_MAX;
        for (int j = 0; j < i; ++j) best = min(best, f[j] * s[i] + time[j]);
        time[i] = best;
    }
    cout << time[n] << '\n';
}
