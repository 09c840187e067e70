// Brute force: cuts the plane into vertical strips at the vertices. In a strip, the polygon fills
// every other gap between the edges. Heights have 60 binary places, so rounding the total is exact.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<long long, long long>> vertices(n);
    set<long long> cuts;
    for (auto& [x, y] : vertices) {
        cin >> x >> y;
        cuts.insert(x);
    }
    const __int128_t one = 1LL << 60;
    __int128_t area = 0;
    for (auto cut = next(cuts.begin()); cut != cuts.end(); ++cut) {
        const long long left = *prev(cut), right = *cut;
        vector<__int128_t> heights;  // in the middle of the strip
        for (int i = 0; i < n; ++i) {
            const auto [a, b] = minmax(vertices[i], vertices[(i + 1) % n]);
            if (a.first > left || b.first < right) continue;
            const __int128_t rise = one * (b.second - a.second) * (left + right - 2 * a.first);
            heights.push_back(one * a.second + rise / (2 * (b.first - a.first)));
        }
        sort(heights.begin(), heights.end());
        for (size_t i = 0; i < heights.size(); i += 2) {
            area += (heights[i + 1] - heights[i]) * (right - left);
        }
    }
    cout << static_cast<long long>((2 * area + one / 2) / one) << '\n';
}
