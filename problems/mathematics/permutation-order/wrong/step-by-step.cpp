// Steps from one permutation to the next. O(n!) for a query.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, type, n;
    cin >> t;
    while (cin >> type >> n) {
        vector<int> p(n);
        long long k = 1;
        if (type == 1) {
            iota(p.begin(), p.end(), 1);
            for (cin >> k; k > 1; --k) next_permutation(p.begin(), p.end());
            for (int i = 0; i < n; ++i) cout << p[i] << " \n"[i == n - 1];
        } else {
            for (int& value : p) cin >> value;
            while (prev_permutation(p.begin(), p.end())) ++k;
            cout << k << '\n';
        }
    }
}
