// Rectangle Cutting: the best first cut of every rectangle, smallest first. O(max(a, b)^3).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b;
    cin >> a >> b;
    const int side = max(a, b);
    vector<vector<int>> cuts(side + 1, vector<int>(side + 1));  // symmetric, and 0 for squares
    for (int w = 2; w <= side; ++w) {
        for (int h = 1; h < w; ++h) {
            int best = INT_MAX;
            for (int k = 1; k <= w / 2; ++k) best = min(best, cuts[h][k] + cuts[h][w - k]);
            for (int k = 1; k <= h / 2; ++k) best = min(best, cuts[w][k] + cuts[w][h - k]);
            cuts[h][w] = cuts[w][h] = best + 1;
        }
    }
    cout << cuts[a][b] << '\n';
}
