// Finds the largest good square at each corner, and takes all the smaller ones to be good too.
#include <bits/stdc++.h>
using namespace std;

short left_run[3000][3000], up_run[3000][3000];

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<long long> total(k);
    string above(n, ' '), row;
    for (int r = 0; r < n; ++r) {
        cin >> row;
        for (int c = 0; c < n; ++c) {
            left_run[r][c] = c > 0 && row[c - 1] == row[c] ? left_run[r][c - 1] + 1 : 1;
            up_run[r][c] = above[c] == row[c] ? up_run[r - 1][c] + 1 : 1;
            for (int side = min(left_run[r][c], up_run[r][c]); side > 0; --side) {
                if (left_run[r - side + 1][c] < side || up_run[r][c - side + 1] < side) continue;
                total[row[c] - 'A'] += side;
                break;
            }
        }
        above = row;
    }
    for (const long long count : total) cout << count << '\n';
}
