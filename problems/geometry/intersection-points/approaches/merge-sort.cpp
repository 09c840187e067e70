// A crossing is a signed pair: an end of a horizontal segment that is left of and below an end of a
// vertical one. Sorts the ends by x, and counts such pairs while merge-sorting by y. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct End {
    int x, y, horizontal, vertical;  // the sign for its kind, and 0 for the other
};

long long pairs(vector<End>::iterator first, vector<End>::iterator last) {
    if (last - first < 2) return 0;
    const auto middle = first + (last - first) / 2;
    long long total = pairs(first, middle) + pairs(middle, last), below = 0;
    for (auto left = first, right = middle; right != last; ++right) {
        for (; left != middle && left->y < right->y; ++left) below += left->horizontal;
        total += below * right->vertical;
    }
    inplace_merge(first, middle, last, [](const End& a, const End& b) { return a.y < b.y; });
    return total;
}

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<End> ends;
    while (n--) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        const int flat = y1 == y2;
        ends.push_back({x1, y1, flat, flat - 1});
        ends.push_back({x2, y2, -flat, 1 - flat});
    }
    // Vertical ends go first, so that no horizontal end comes between the two of one segment.
    sort(ends.begin(), ends.end(), [](const End& a, const End& b) {
        return pair(a.x, abs(a.horizontal)) < pair(b.x, abs(b.horizontal));
    });
    cout << pairs(ends.begin(), ends.end()) << '\n';
}
