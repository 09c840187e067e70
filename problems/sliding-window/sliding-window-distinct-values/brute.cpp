// Brute force: puts each window into a new set. O(n k log k).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(1LL * (n - k + 1) * k * k > 20'000'000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = k - 1; i < n; ++i) {
        vector<int> window(x.begin() + i - k + 1, x.begin() + i + 1);

        cout << set<int>(window.begin(), window.end()).size() << " \n"[i == n - 1];
    }
}
