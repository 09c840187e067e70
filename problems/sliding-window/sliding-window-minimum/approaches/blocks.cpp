// A window is a suffix of one block of k values and a prefix of the next. O(n).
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
    vector<int> suffix = values;
    for (int start = 0; start < n; start += k) {
        for (int i = min(n, start + k) - 2; i >= start; --i)
            suffix[i] = min(suffix[i], suffix[i + 1]);
    }
    int answer = suffix[0];
    for (int start = k; start < n; start += k) {
        int prefix = INT_MAX;
        for (int i = start; i < min(n, start + k); ++i) {
            prefix = min(prefix, values[i]);
            answer ^= min(suffix[i - k + 1], prefix);
        }
    }
    cout << answer << '\n';
}
