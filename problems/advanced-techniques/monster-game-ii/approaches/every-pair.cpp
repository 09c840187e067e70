// After each kill, offers its skill factor to every later monster. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    long long f;
    cin >> n >> f;
    vector<long long> s(n), time(n);
    for (int i = 0; i < n; ++i) {
        cin >> s[i];
        time[i] = s[i] * f;
    }
    for (int i = 0; i < n; ++i) {
        cin >> f;
        for (int j = i + 1; j < n; ++j) time[j] = min(time[j], time[i] + s[j] * f);
    }
    cout << time.back() << '\n';
}
