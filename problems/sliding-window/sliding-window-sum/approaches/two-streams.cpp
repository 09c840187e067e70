// Two copies of the stream, k steps apart, each with its prefix sum. O(n) time and O(1) memory.
#include <bits/stdc++.h>
using namespace std;

struct Stream {
    long long x, a, b, c, total = 0;
    void advance() {
        total += x;
        x = (a * x + b) % c;
    }
};

int main() {
    int n, k;
    long long x, a, b, c;
    cin >> n >> k >> x >> a >> b >> c;
    Stream ahead{x, a, b, c}, behind = ahead;
    for (int i = 0; i < k; ++i) ahead.advance();
    long long answer = ahead.total;
    for (int i = k; i < n; ++i) {
        ahead.advance();
        behind.advance();
        answer ^= ahead.total - behind.total;
    }
    cout << answer << '\n';
}
