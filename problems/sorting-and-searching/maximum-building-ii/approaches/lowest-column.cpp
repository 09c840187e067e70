// A column that is the lowest for a places to the left and b to the right is the lowest of
// 1, 2, ..., 2, 1 ranges of each width. That trapezium has four second differences. O(n m).
#include <bits/stdc++.h>
using namespace std;

int bends[1002][1004], height[1000], lower_left[1000], lower_right[1000];

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    for (string row; cin >> row;) {
        for (int c = 0; c < m; ++c) {
            height[c] = row[c] == '*' ? 0 : height[c] + 1;
            int& left = lower_left[c] = c - 1;
            while (left >= 0 && height[left] > height[c]) left = lower_left[left];
        }
        for (int c = m - 1; c >= 0; --c) {
            int& right = lower_right[c] = c + 1;
            while (right < m && height[right] >= height[c]) right = lower_right[right];
            const int a = c - lower_left[c], b = right - c;
            int* line = bends[height[c]];
            ++line[1], --line[a + 1], --line[b + 1], ++line[a + b + 1];
        }
    }
    for (int h = n; h >= 1; --h)
        for (int w = 1; w <= m; ++w) bends[h][w] += bends[h + 1][w];
    for (int h = 1; h <= n; ++h) {
        for (int w = 1, slope = 0, places = 0; w <= m; ++w) {
            slope += bends[h][w];
            places += slope;
            cout << places << " \n"[w == m];
        }
    }
}
