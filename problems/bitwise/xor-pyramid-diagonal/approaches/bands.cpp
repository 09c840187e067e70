// Builds a small pyramid on the first 256 values, then jumps 256 rows. About n sqrt(n) steps.
#include <bits/stdc++.h>
using namespace std;

constexpr int kBand = 256;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (; n > 0; n -= kBand) {
        vector<int> corner(a.begin(), a.begin() + min(n, kBand));
        for (; !corner.empty(); corner.pop_back()) {
            cout << corner[0] << ' ';
            for (size_t i = 1; i < corner.size(); ++i) corner[i - 1] ^= corner[i];
        }
        for (int i = kBand; i < n; ++i) a[i - kBand] ^= a[i];
    }
    cout << '\n';
}
