// Brute force: teleports up to n times for each query. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(1LL * n * q > 10'000'000);
    vector<int> t(n + 1);
    for (int x = 1; x <= n; ++x) cin >> t[x];
    while (q--) {
        int a, b, steps = 0;
        cin >> a >> b;
        for (; a != b && steps < n; ++steps) a = t[a];
        cout << (a == b ? steps : -1) << '\n';
    }
}
