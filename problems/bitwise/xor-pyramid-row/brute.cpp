// Brute force: builds every row up to the one that is wanted. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 5000);
    vector<int> a(n);
    for (int& value : a) cin >> value;
    while (ssize(a) > k) {
        vector<int> above;
        for (size_t i = 1; i < a.size(); ++i) above.push_back(a[i - 1] ^ a[i]);
        a = above;
    }
    for (int i = 0; i < k; ++i) cout << a[i] << " \n"[i == k - 1];
}
