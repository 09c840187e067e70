// Assumes that the vertices run counterclockwise.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    __int128_t sum = 0;  // the total fits in 64 bits, but a partial sum may not
    long long boundary = 0;
    for (int i = 0; i < n; ++i) {
        const int j = (i + 1) % n;
        sum += x[i] * y[j] - y[i] * x[j];
        boundary += gcd(x[j] - x[i], y[j] - y[i]);
    }
    const long long twice_area = static_cast<long long>(sum);
    cout << (twice_area - boundary) / 2 + 1 << ' ' << boundary << '\n';
}
