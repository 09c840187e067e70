// Keeps the whole window in a multiset. O(n log k).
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
    multiset<int> window;
    int answer = 0;
    for (int i = 0; i < n; ++i) {
        window.insert(values[i]);
        if (i >= k) window.erase(window.find(values[i - k]));
        if (i >= k - 1) answer ^= *window.begin();
    }
    cout << answer << '\n';
}
