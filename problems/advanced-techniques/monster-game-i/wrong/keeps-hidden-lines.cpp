// Moves a pointer along the lines while the next is lower, but never drops a hidden line.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> s(n + 1), f(n + 1), time(n + 1);
    cin >> f[0];
    for (int i = 1; i <= n; ++i) cin >> s[i];
    for (int i = 1; i <= n; ++i) cin >> f[i];
    for (int i = 1, j = 0; i <= n; ++i) {
        while (j + 1 < i && f[j + 1] * s[i] + time[j + 1] <= f[j] * s[i] + time[j]) ++j;
        time[i] = f[j] * s[i] + time[j];
    }
    cout << time[n] << '\n';
}
