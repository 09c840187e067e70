// Brute force: locates every lattice point near the origin, by the crossings of an upward ray.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, reach = 0;
    cin >> n;
    toolkit::give_up_if(n > 100);
    vector<int> x(n), y(n);
    for (int i = 0; i < n; ++i) {
        cin >> x[i] >> y[i];
        reach = max({reach, abs(x[i]), abs(y[i])});
    }
    toolkit::give_up_if(reach > 100);
    int inside = 0, boundary = 0;
    for (int px = -reach; px <= reach; ++px) {
        for (int py = -reach; py <= reach; ++py) {
            bool odd = false, on_edge = false;
            for (int i = 0, j = n - 1; i < n; j = i++) {
                const int ax = x[j] - px, ay = y[j] - py, bx = x[i] - px, by = y[i] - py;
                on_edge |= ax * by == ay * bx && ax * bx <= 0 && ay * by <= 0;
                odd ^= (ax > 0) != (bx > 0) && (ax * by > ay * bx) == (ax > 0);
            }
            boundary += on_edge;
            inside += odd && !on_edge;
        }
    }
    cout << inside << ' ' << boundary << '\n';
}
