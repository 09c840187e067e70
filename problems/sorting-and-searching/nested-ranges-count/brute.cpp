// Brute force: compares every pair of ranges. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 2000);
    vector<int> x(n), y(n), contains(n), inside(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < n; ++j) {
            if (i == j || x[i] > x[j] || y[j] > y[i]) continue;
            ++contains[i];
            ++inside[j];
        }
    }
    for (const auto& line : {contains, inside}) {
        for (const int count : line) cout << count << ' ';
        cout << '\n';
    }
}
