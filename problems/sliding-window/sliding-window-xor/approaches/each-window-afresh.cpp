// Takes the xor of each window from scratch. O((n - k + 1) k).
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
    int answer = 0;
    for (int start = 0; start + k <= n; ++start) {
        for (int i = start; i < start + k; ++i) answer ^= values[i];
    }
    cout << answer << '\n';
}
