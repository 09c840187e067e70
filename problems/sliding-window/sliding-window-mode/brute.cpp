// Brute force: counts every value in every window. O(n k^2).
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
        int mode = 0, most = 0;
        for (const int value : window) {
            const int copies = count(window.begin(), window.end(), value);
            if (copies > most || (copies == most && value < mode)) {
                mode = value;
                most = copies;
            }
        }
        cout << mode << " \n"[i == n - 1];
    }
}
