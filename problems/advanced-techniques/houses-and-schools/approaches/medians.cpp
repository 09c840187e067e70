// Cuts the street into k districts, each with a school at its weighted median. The last district
// starts no earlier than with one district less, and no later than with one house more. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<long long> c(n), best(n + 1);
    for (long long& value : c) cin >> value;
    vector<vector<long long>> district(n + 1);  // [end][begin]
    for (int end = 1; end <= n; ++end) {
        district[end].resize(end);
        long long cost = 0, left = 0, right = 0;  // the children before the school, and the others
        for (int begin = end - 1, school = end; begin >= 0; --begin) {
            left += c[begin];
            cost += c[begin] * (school - begin);
            while (left > right) {
                cost -= left - right;
                --school;
                left -= c[school];
                right += c[school];
            }
            district[end][begin] = cost;
        }
        best[end] = district[end][0];
    }
    vector<int> start(n + 2);
    start[n + 1] = n;
    for (int parts = 2; parts <= k; ++parts) {
        for (int end = n; end >= parts; --end) {
            best[end] = LLONG_MAX;
            for (int begin = max(start[end], parts - 1); begin <= min(start[end + 1], end - 1);
                 ++begin) {
                if (best[begin] + district[end][begin] >= best[end]) continue;
                best[end] = best[begin] + district[end][begin];
                start[end] = begin;
            }
        }
    }
    cout << best[n] << '\n';
}
