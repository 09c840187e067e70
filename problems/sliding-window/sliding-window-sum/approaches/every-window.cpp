// Adds up each window afresh. O(n k).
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
    long long answer = 0;
    for (int i = k; i <= n; ++i)
        answer ^= accumulate(values.begin() + i - k, values.begin() + i, 0LL);
    cout << answer << '\n';
}
