// Brute force: tries every triple of positions. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 200);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            for (int k = 0; k < j; ++k) {
                if (a[i] + a[j] != x - a[k]) continue;
                cout << i + 1 << ' ' << j + 1 << ' ' << k + 1 << '\n';
                return 0;
            }
        }
    }
    cout << "IMPOSSIBLE\n";
}
