// Brute force: tries every range of boards. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 600);
    vector<long long> k(n);
    for (auto& height : k) cin >> height;
    long long best = 0;
    for (int l = 0; l < n; ++l) {
        for (int r = l + 1; r <= n; ++r)
            best = max(best, (r - l) * *min_element(k.begin() + l, k.begin() + r));
    }
    cout << best << '\n';
}
