// Takes the ranges by end. A stack holds those that are in no other so far, and a new range
// swallows the ones on top that start no earlier. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<tuple<int, int, int>> ranges(n);  // end, minus the start, index
    for (int i = 0; i < n; ++i) {
        int x, y;
        cin >> x >> y;
        ranges[i] = {y, -x, i};
    }
    sort(ranges.begin(), ranges.end());
    vector<int> contains(n), inside(n);
    vector<pair<int, int>> outer;  // start and index
    int latest_start = 0;
    for (const auto& [end, negated, index] : ranges) {
        const int start = -negated;
        contains[index] = latest_start >= start;
        latest_start = max(latest_start, start);
        for (; !outer.empty() && outer.back().first >= start; outer.pop_back())
            inside[outer.back().second] = 1;
        outer.emplace_back(start, index);
    }
    for (const auto& line : {contains, inside}) {
        for (const int flag : line) cout << flag << ' ';
        cout << '\n';
    }
}
