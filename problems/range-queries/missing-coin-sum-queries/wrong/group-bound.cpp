// Takes a group as soon as its lower bound is usable, whichever coins it really has.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<pair<int, int>> ranges(q);
    for (auto& [a, b] : ranges) cin >> a >> b;
    vector<long long> missing(q, 1);
    vector<int> members(n + 1);  // how many of the first i coins are in the group
    for (int bit = 0; bit < 30; ++bit) {
        vector<int> group;
        vector<long long> prefix{0};
        for (int i = 0; i < n; ++i) {
            if (__lg(x[i]) == bit) {
                group.push_back(x[i]);
                prefix.push_back(prefix.back() + x[i]);
            }
            members[i + 1] = group.size();
        }
        for (int i = 0; i < q; ++i) {
            const int begin = members[ranges[i].first - 1], end = members[ranges[i].second];
            if ((1 << bit) <= missing[i]) {
                missing[i] += prefix[end] - prefix[begin];
            }
        }
    }
    for (const long long answer : missing) cout << answer << '\n';
}
