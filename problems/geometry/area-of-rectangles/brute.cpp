// Brute force: cuts the floor along every side, and looks for a rug on each cell. O(n^3).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 150);
    vector<array<int, 4>> rugs(n);
    set<long long> xs, ys;
    for (auto& [x1, y1, x2, y2] : rugs) {
        cin >> x1 >> y1 >> x2 >> y2;
        xs.insert({x1, x2});
        ys.insert({y1, y2});
    }
    long long area = 0;
    for (auto x = xs.begin(); x != xs.end(); ++x) {
        for (auto y = ys.begin(); y != ys.end(); ++y) {
            const auto covers = [&](const array<int, 4>& rug) {
                return rug[0] <= *x && *x < rug[2] && rug[1] <= *y && *y < rug[3];
            };
            if (any_of(rugs.begin(), rugs.end(), covers)) area += (*next(x) - *x) * (*next(y) - *y);
        }
    }
    cout << area << '\n';
}
