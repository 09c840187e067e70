// Tries only the cuts that divide the longer side.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int a, b;
    cin >> a >> b;
    const int side = max(a, b);
    vector<vector<int>> cuts(side + 1, vector<int>(side + 1));
    for (int w = 2; w <= side; ++w) {
        for (int h = 1; h < w; ++h) {
            int best = INT_MAX;
            for (int k = 1; k <= w / 2; ++k) best = min(best, cuts[h][k] + cuts[h][w - k]);
            cuts[h][w] = cuts[w][h] = best + 1;
        }
    }
    cout << cuts[a][b] << '\n';
}
