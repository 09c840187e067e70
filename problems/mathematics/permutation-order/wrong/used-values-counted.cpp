// When it ranks a permutation, counts all the smaller values, whether used or not.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, type, n;
    cin >> t;
    while (cin >> type >> n) {
        unsigned long long k = 0;
        if (type == 2) {
            for (int i = 0, value; i < n && cin >> value; ++i) k = k * (n - i) + value - 1;
            cout << k + 1 << '\n';
            continue;
        }
        cin >> k;
        --k;
        vector<int> p(n);
        for (int i = n - 1; i >= 0; --i) {
            p[i] = k % (n - i) + 1;
            k /= n - i;
            for (int j = i + 1; j < n; ++j) p[j] += p[j] >= p[i];
        }
        for (int i = 0; i < n; ++i) cout << p[i] << " \n"[i == n - 1];
    }
}
