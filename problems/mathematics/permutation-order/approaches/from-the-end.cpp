// Builds a permutation from the right, raising later values to make room; ranks one by counting
// the inversions of each place, with Horner's rule. O(n^2) for a query.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, type, n;
    cin >> t;
    while (cin >> type >> n) {
        vector<int> p(n);
        long long k = 0;
        if (type == 1) {
            cin >> k;
            --k;
            for (int i = n - 1; i >= 0; --i) {
                p[i] = k % (n - i) + 1;
                k /= n - i;
                for (int j = i + 1; j < n; ++j) p[j] += p[j] >= p[i];
            }
            for (int i = 0; i < n; ++i) cout << p[i] << " \n"[i == n - 1];
        } else {
            for (int& value : p) cin >> value;
            for (int i = 0; i < n; ++i) {
                k *= n - i;
                for (int j = i + 1; j < n; ++j) k += p[j] < p[i];
            }
            cout << k + 1 << '\n';
        }
    }
}
