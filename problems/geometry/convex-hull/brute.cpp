// Brute force: a point is on the hull if some line from it to another point has no point on its
// right. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 200);
    vector<long long> x(n), y(n);
    for (int i = 0; i < n; ++i) cin >> x[i] >> y[i];
    vector<int> hull;
    for (int i = 0; i < n; ++i) {
        bool touched = false;
        for (int j = 0; j < n; ++j) {
            bool clear = j != i;
            for (int k = 0; k < n; ++k) {
                clear &= (x[j] - x[i]) * (y[k] - y[i]) >= (y[j] - y[i]) * (x[k] - x[i]);
            }
            touched |= clear;
        }
        if (touched) hull.push_back(i);
    }
    cout << hull.size() << '\n';
    for (const int i : hull) cout << x[i] << ' ' << y[i] << '\n';
}
