// Measures every pair. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n), y(n);
    __int128_t total = 0;
    for (int i = 0; i < n; ++i) {
        cin >> x[i] >> y[i];
        for (int j = 0; j < i; ++j) total += abs(x[i] - x[j]) + abs(y[i] - y[j]);
    }
    string digits;
    for (; total > 0 || digits.empty(); total /= 10)
        digits.insert(0, 1, static_cast<char>('0' + total % 10));
    cout << digits << '\n';
}
