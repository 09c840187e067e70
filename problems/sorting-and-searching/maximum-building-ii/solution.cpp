// Maximum Building II: cut each row's histogram into slabs, and count them by suffix sums. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector count(n + 1, vector<int>(m + 1));
    vector<int> height(m + 2);  // with a 0 at each end
    for (int row = 0; row < n; ++row) {
        string squares;
        cin >> squares;
        for (int c = 1; c <= m; ++c) height[c] = squares[c - 1] == '.' ? height[c] + 1 : 0;
        vector<int> rising{0};
        for (int c = 1; c <= m + 1; ++c) {
            while (height[rising.back()] > height[c]) {
                const int top = height[rising.back()];
                rising.pop_back();
                const int width = c - rising.back() - 1;
                ++count[top][width];
                --count[max(height[rising.back()], height[c])][width];
            }
            rising.push_back(c);
        }
    }
    for (int h = n; h > 1; --h)
        for (int w = 1; w <= m; ++w) count[h - 1][w] += count[h][w];
    for (int h = 1; h <= n; ++h) {
        auto& line = count[h];
        partial_sum(line.rbegin(), line.rend(), line.rbegin());
        partial_sum(line.rbegin(), line.rend(), line.rbegin());
        for (int w = 1; w <= m; ++w) cout << line[w] << " \n"[w == m];
    }
}
