// Keeps index i - k, so the windows have k + 1 values.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    deque<pair<int, int>> candidates;  // value and index, both increasing
    int answer = 0;
    for (int i = 0; i < n; ++i) {
        while (!candidates.empty() && candidates.back().first >= x) candidates.pop_back();
        candidates.emplace_back(x, i);
        if (candidates.front().second < i - k) candidates.pop_front();
        if (i >= k - 1) answer ^= candidates.front().first;
        x = (a * x + b) % c;
    }
    cout << answer << '\n';
}
