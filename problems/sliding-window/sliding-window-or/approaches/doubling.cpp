// Each pass joins four windows, which doubles their length twice, or reaches k. O(n log k).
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
    for (int length = 1; length < k;) {
        const int gain = min(3 * length, k - length);
        const int second = min(length, gain), third = min(2 * length, gain);
        length += gain;
        for (int i = 0; i + length <= n; ++i) {
            values[i] |= values[i + second] | values[i + third] | values[i + gain];
        }
    }
    int answer = 0;
    for (int i = 0; i + k <= n; ++i) answer ^= values[i];
    cout << answer << '\n';
}
