// Nested Ranges Check: in sorted order, a range contains the later ones that end no later.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Range {
    int start, end, index;
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<Range> ranges(n);
    for (int i = 0; i < n; ++i) {
        cin >> ranges[i].start >> ranges[i].end;
        ranges[i].index = i;
    }
    sort(ranges.begin(), ranges.end(), [](const Range& a, const Range& b) {
        return a.start != b.start ? a.start < b.start : a.end > b.end;
    });
    vector<int> contains(n), inside(n);
    int largest_end = 0, smallest_end = INT_MAX;
    for (const Range& range : ranges) {
        inside[range.index] = largest_end >= range.end;
        largest_end = max(largest_end, range.end);
    }
    reverse(ranges.begin(), ranges.end());
    for (const Range& range : ranges) {
        contains[range.index] = smallest_end <= range.end;
        smallest_end = min(smallest_end, range.end);
    }
    for (const auto& line : {contains, inside}) {
        for (int i = 0; i < n; ++i) cout << line[i] << (i + 1 < n ? ' ' : '\n');
    }
}
