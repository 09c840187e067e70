// Keeps one copy of equal values, and drops it when the oldest copy leaves.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    vector<int> values(n);
    for (int& value : values) {
        value = x;
        x = (a * x + b) % c;
    }
    deque<int> candidates;
    int answer = 0;
    for (int i = 0; i < n; ++i) {
        if (i >= k && candidates.front() == values[i - k]) candidates.pop_front();
        while (!candidates.empty() && candidates.back() >= values[i]) candidates.pop_back();
        candidates.push_back(values[i]);
        if (i >= k - 1) answer ^= candidates.front();
    }
    cout << answer << '\n';
}
