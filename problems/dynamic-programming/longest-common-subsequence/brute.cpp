// Brute force: looks for every subsequence of the first array in the second.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > 14);
    vector<int> a(n), b(m), best;
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    for (int subset = 0; subset < 1 << n; ++subset) {
        vector<int> kept;
        for (int i = 0; i < n; ++i) {
            if (subset >> i & 1) kept.push_back(a[i]);
        }
        size_t found = 0;
        for (const int value : b) found += found < kept.size() && kept[found] == value;
        if (found == kept.size() && found > best.size()) best = kept;
    }
    cout << best.size() << '\n';
    for (const int value : best) cout << value << ' ';
    cout << '\n';
}
