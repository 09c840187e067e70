// Brute force: tries every set of movies.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 14);
    vector<int> a(n), b(n);
    for (int i = 0; i < n; ++i) cin >> a[i] >> b[i];
    int most = 0;
    for (int chosen = 0; chosen < 1 << n; ++chosen) {
        bool clash = false;
        for (int i = 0; i < n; ++i) {
            for (int j = 0; j < i; ++j)
                clash |= (chosen >> i & chosen >> j & 1) && a[i] < b[j] && a[j] < b[i];
        }
        if (!clash) most = max(most, __builtin_popcount(chosen));
    }
    cout << most << '\n';
}
