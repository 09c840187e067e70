// Tests each rectangle in constant time, with the runs to the left and upwards. O(n^4).
#include <bits/stdc++.h>
using namespace std;

int left_run[500][500], up_run[500][500];

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> total(k);
    string above(n, ' '), row;
    for (int r = 0; r < n; ++r) {
        cin >> row;
        for (int c = 0; c < n; ++c) {
            left_run[r][c] = c > 0 && row[c - 1] == row[c] ? left_run[r][c - 1] + 1 : 1;
            up_run[r][c] = above[c] == row[c] ? up_run[r - 1][c] + 1 : 1;
            for (int height = 1; height <= up_run[r][c]; ++height) {
                const int widest = min(left_run[r][c], left_run[r - height + 1][c]);
                for (int width = 1; width <= widest; ++width) {
                    if (up_run[r][c - width + 1] >= height) ++total[row[c] - 'A'];
                }
            }
        }
        above = row;
    }
    for (const long long count : total) cout << count << '\n';
}
