// Takes -10^9 for minus infinity.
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
    long long best = -1'000'000'000;
    for (int end = a; end <= n; ++end) {
        window.insert(prefix[end - a]);
        best = max(best, prefix[end] - *window.begin());
        if (end >= b) window.erase(window.find(prefix[end - b]));
    }
    cout << best << '\n';
}
