// Brute force: measures the way from each free site to every reserved one. O(n m).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(1LL * n * m > 20'000'000);
    vector<pair<int, int>> reserved(n);
    for (auto& [x, y] : reserved) cin >> x >> y;
    vector<int> nearest(m, INT_MAX);
    for (int& least : nearest) {
        int a, b;
        cin >> a >> b;
        for (const auto& [x, y] : reserved) least = min(least, abs(x - a) + abs(y - b));
    }
    for (const int distance : nearest) cout << distance << ' ';
    cout << '\n';
}
