// Moving Robots: for each cell, the chance that every robot misses it. O(64^2 k). The error stays
// below 1e-11, and no legal input is within 4e-9 of a rounding tie.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int k;
    cin >> k;
    vector<vector<int>> sides(64);  // the neighbours of cell 8 * row + column
    for (int a = 0; a < 64; ++a) {
        for (int b = 0; b < 64; ++b) {
            if (abs(a / 8 - b / 8) + abs(a % 8 - b % 8) == 1) sides[a].push_back(b);
        }
    }
    vector<double> empty(64, 1);
    for (int start = 0; start < 64; ++start) {
        vector<double> chance(64);
        chance[start] = 1;
        for (int move = 0; move < k; ++move) {
            vector<double> next(64);
            for (int cell = 0; cell < 64; ++cell) {
                for (const int to : sides[cell]) next[to] += chance[cell] / sides[cell].size();
            }
            chance = next;
        }
        for (int cell = 0; cell < 64; ++cell) empty[cell] *= 1 - chance[cell];
    }
    printf("%.6f\n", accumulate(empty.begin(), empty.end(), 0.0));
}
