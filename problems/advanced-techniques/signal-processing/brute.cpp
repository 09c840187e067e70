// Brute force: slides the mask along the signal. O((n + m) m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(1LL * (n + m) * m > 50'000'000);
    vector<int> a(n), b(m);
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    for (int first = 1 - m; first < n; ++first) {
        long long sum = 0;
        for (int j = 0; j < m; ++j) {
            if (first + j >= 0 && first + j < n) sum += a[first + j] * b[j];
        }
        cout << sum << (first < n - 1 ? ' ' : '\n');
    }
}
