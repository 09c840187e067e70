// Hunt and Szymanski's method: for each length, the earliest place in b at which a common
// subsequence can end. O(n m + r log m) for r pairs of equal elements.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> a(n), b(m);
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    vector<pair<int, int>> links{{-1, 0}};  // a place in b, and the link before it
    vector<int> ends{0};                    // the last link for each length
    for (const int value : a) {
        for (int j = m - 1; j >= 0; --j) {
            if (b[j] != value) continue;
            const size_t length =
                ranges::partition_point(ends, [&](int end) { return links[end].first < j; }) -
                ends.begin();
            if (length == ends.size()) ends.emplace_back();
            ends[length] = links.size();
            links.emplace_back(j, ends[length - 1]);
        }
    }
    deque<int> common;
    for (int at = ends.back(); at != 0; at = links[at].second)
        common.push_front(b[links[at].first]);
    cout << common.size() << '\n';
    for (const int value : common) cout << value << ' ';
    cout << '\n';
}
