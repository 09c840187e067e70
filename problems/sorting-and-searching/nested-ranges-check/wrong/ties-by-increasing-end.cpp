// Sorts in the default order, so that a range comes before a longer one with the same start.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<int, 3>> ranges(n);
    for (int i = 0; i < n; ++i) {
        cin >> ranges[i][0] >> ranges[i][1];
        ranges[i][2] = i;
    }
    sort(ranges.begin(), ranges.end());
    vector<int> contains(n), inside(n);
    int largest = 0, smallest = INT_MAX;
    for (int i = 0, j = n - 1; i < n; ++i, --j) {
        inside[ranges[i][2]] = largest >= ranges[i][1];
        largest = max(largest, ranges[i][1]);
        contains[ranges[j][2]] = smallest <= ranges[j][1];
        smallest = min(smallest, ranges[j][1]);
    }
    for (const auto& line : {contains, inside}) {
        for (const int flag : line) cout << flag << ' ';
        cout << '\n';
    }
}
