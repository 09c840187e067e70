// Brute force: tries every pair of positions. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 5000);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            if (a[i] + a[j] != x) continue;
            cout << i + 1 << ' ' << j + 1 << '\n';
            return 0;
        }
    }
    cout << "IMPOSSIBLE\n";
}
