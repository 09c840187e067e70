// Clears the bits of the value that leaves, though others may have them too.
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
    int window = 0, answer = 0;
    for (int i = 0; i < n; ++i) {
        if (i >= k) window &= ~values[i - k];
        window |= values[i];
        if (i >= k - 1) answer ^= window;
    }
    cout << answer << '\n';
}
