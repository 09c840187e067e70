// Merge-sorts the ends. A range of the right half that overtakes some of the left lies inside them.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Range {
    int start, end, index, contains, inside;
};

vector<Range> items, merged;

void sort_by_end(int first, int end) {
    if (end - first < 2) return;
    const int middle = (first + end) / 2;
    sort_by_end(first, middle);
    sort_by_end(middle, end);
    for (int left = first, right = middle, out = 0; left < middle || right < end; ++out) {
        if (right == end || (left < middle && items[left].end < items[right].end)) {
            items[left].contains += right - middle;
            merged[out] = items[left++];
        } else {
            items[right].inside += middle - left;
            merged[out] = items[right++];
        }
    }
    copy_n(merged.begin(), end - first, items.begin() + first);
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    for (int i = 0; i < n; ++i) {
        int x, y;
        cin >> x >> y;
        items.push_back({x, y, i, 0, 0});
    }
    sort(items.begin(), items.end(), [](const Range& a, const Range& b) {
        return pair{a.start, b.end} < pair{b.start, a.end};
    });
    merged.resize(n);
    sort_by_end(0, n);
    for (const Range& range : items) merged[range.index] = range;
    for (const Range& range : merged) cout << range.contains << ' ';
    cout << '\n';
    for (const Range& range : merged) cout << range.inside << ' ';
    cout << '\n';
}
