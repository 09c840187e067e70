// Maximum Building I: the largest rectangle in the histogram that stands on each row. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> height(m + 2);  // with a column of height 0 at each end
    int best = 0;
    while (n--) {
        string row;
        cin >> row;
        for (int i = 1; i <= m; ++i) height[i] = row[i - 1] == '.' ? height[i] + 1 : 0;
        vector<int> rising{0};
        for (int i = 1; i <= m + 1; ++i) {
            while (rising.size() > 1 && height[rising.back()] >= height[i]) {
                const int column = rising.back();
                rising.pop_back();
                best = max(best, height[column] * (i - rising.back() - 1));
            }
            rising.push_back(i);
        }
    }
    cout << best << '\n';
}
