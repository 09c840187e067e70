// Brute force: swaps and adds the values one by one. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(1LL * n * m > 100'000'000);
    vector<int> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    while (m--) {
        int type, a, b;
        cin >> type >> a >> b;
        if (type == 1) {
            while (a < b) swap(x[a++], x[b--]);
        } else {
            long long sum = 0;
            while (a <= b) sum += x[a++];
            cout << sum << '\n';
        }
    }
}
