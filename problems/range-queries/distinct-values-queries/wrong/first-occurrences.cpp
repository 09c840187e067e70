// Marks only each value's first occurrence, which amounts to subtracting two prefix counts.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<pair<int, int>> items(n);  // value and index
    for (int i = 0; i < n; ++i) {
        cin >> items[i].first;
        items[i].second = i;
    }
    vector<int> previous(n, -1);
    sort(items.begin(), items.end());
    for (int i = 1; i < n; ++i) {
        if (items[i].first == items[i - 1].first) previous[items[i].second] = items[i - 1].second;
    }
    vector<vector<pair<int, int>>> ending(n);  // the first index and the question's number
    for (int i = 0; i < q; ++i) {
        int a, b;
        cin >> a >> b;
        ending[b - 1].emplace_back(a - 1, i);
    }
    rt::Fenwick<int> marks(n);
    vector<int> answers(q);
    for (int last = 0; last < n; ++last) {
        marks.add(last, 1);
        if (previous[last] >= 0) marks.add(last, -1);
        for (const auto& [first, i] : ending[last]) answers[i] = marks.sum(first, last + 1);
    }
    for (const int answer : answers) cout << answer << '\n';
}
