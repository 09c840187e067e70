// Floods the mountains from the lowest up. From a mountain at the water line you can fly to the
// flooded stretches on both sides, and each stretch knows its longest trip. O(n log n).
#include <bits/stdc++.h>
using namespace std;

struct Stretch {
    int length, trip;
};

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> order(n);
    for (int i = 0; i < n; ++i) {
        cin >> order[i].first;
        order[i].second = i + 1;
    }
    stable_sort(order.begin(), order.end());
    vector<Stretch> ends(n + 2);  // up to date at both ends of a stretch
    vector<int> trip(n + 2);
    for (int first = 0, last = 0; first < n;) {
        for (; last < n && order[last].first == order[first].first; ++last) {
            const int i = order[last].second;
            trip[i] = 1 + max(ends[i - 1].trip, ends[i + 1].trip);
        }
        for (; first < last; ++first) {
            const int i = order[first].second;
            const Stretch left = ends[i - 1], right = ends[i + 1];
            ends[i - left.length] = ends[i + right.length] = {
                left.length + 1 + right.length, max({left.trip, trip[i], right.trip})};
        }
    }
    cout << ends[1].trip << '\n';
}
