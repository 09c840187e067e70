// Brute force: tries every four positions. O(n^4).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, x;
    cin >> n >> x;
    toolkit::give_up_if(n > 80);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) {
            for (int k = 0; k < j; ++k) {
                for (int l = 0; l < k; ++l) {
                    if (a[i] + a[j] != x - a[k] - a[l]) continue;
                    cout << i + 1 << ' ' << j + 1 << ' ' << k + 1 << ' ' << l + 1 << '\n';
                    return 0;
                }
            }
        }
    }
    cout << "IMPOSSIBLE\n";
}
