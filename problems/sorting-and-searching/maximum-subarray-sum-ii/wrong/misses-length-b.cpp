// Drops each start one step early, so that length b is tried only if it equals a.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, a, b;
    cin >> n >> a >> b;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<long long> prefix{0};
    for (const int value : x) prefix.push_back(prefix.back() + value);
    multiset<long long> window;
    long long best = LLONG_MIN;
    for (int end = a; end <= n; ++end) {
        window.insert(prefix[end - a]);
        best = max(best, prefix[end] - *window.begin());
        const int leaving = end - max(a, b - 1);
        if (leaving >= 0) window.erase(window.find(prefix[leaving]));
    }
    cout << best << '\n';
}
