// Solves both halves, and then the strip between them, by the library's closest_pair. O(n log n).
#include <bits/stdc++.h>

#include "closest_pair.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<rt::Point> points(n);
    for (auto& [x, y] : points) cin >> x >> y;
    cout << rt::closest_pair(points).squared_distance << '\n';
}
