// Assumes that the vertices run counterclockwise.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    __int128_t sum = 0;  // the total fits in 64 bits, but a partial sum may not
    for (int i = 0; i < n; ++i) {
        const int j = (i + 1) % n;
        sum += x[i] * y[j] - y[i] * x[j];
    }
    cout << static_cast<long long>(sum) << '\n';
}
