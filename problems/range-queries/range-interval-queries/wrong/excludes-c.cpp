// Subtracts the values equal to c along with the smaller ones.
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

struct Half {
    int limit, a, b, sign, question;
};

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
    vector<Half> halves;
    for (int i = 0; i < q; ++i) {
        int a, b, c, d;
        cin >> a >> b >> c >> d;
        halves.push_back({c, a, b, -1, i});
        halves.push_back({d, a, b, 1, i});
    }
    sort(items.begin(), items.end());
    sort(halves.begin(), halves.end(),
         [](auto& one, auto& other) { return one.limit < other.limit; });
    rt::Fenwick<int> marks(n);
    vector<int> answers(q);
    int marked = 0;
    for (const auto& [limit, a, b, sign, question] : halves) {
        while (marked < n && items[marked].first <= limit) marks.add(items[marked++].second, 1);
        answers[question] += sign * marks.sum(a - 1, b);
    }
    for (const int answer : answers) cout << answer << '\n';
}
