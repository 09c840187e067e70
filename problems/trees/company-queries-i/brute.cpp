// Brute force: lists everyone above x, and takes the k-th. O(n q).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(n > 2000 || q > 2000);
    vector<int> boss(n + 1);
    for (int v = 2; v <= n; ++v) cin >> boss[v];
    while (q--) {
        int x;
        size_t k;
        cin >> x >> k;
        vector<int> chain{x};
        while (chain.back() != 1) chain.push_back(boss[chain.back()]);
        cout << (k < chain.size() ? chain[k] : -1) << '\n';
    }
}
