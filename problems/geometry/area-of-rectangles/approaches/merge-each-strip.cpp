// For each strip between two vertical sides, merges the intervals that cross it. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<int, 4>> rugs(n);
    set<int> cuts;
    for (auto& [y1, y2, x1, x2] : rugs) {
        cin >> x1 >> y1 >> x2 >> y2;
        cuts.insert({x1, x2});
    }
    sort(rugs.begin(), rugs.end());
    long long area = 0, left = *cuts.begin();
    for (const int right : cuts) {
        int top = INT_MIN;
        for (const auto& [y1, y2, x1, x2] : rugs) {
            if (x1 > left || x2 < right || y2 <= top) continue;
            area += (right - left) * (y2 - max(y1, top));
            top = y2;
        }
        left = right;
    }
    cout << area << '\n';
}
