// Sorts by x - y, and picks the best of both sides afresh for every cut. O(n^2).
#include <bits/stdc++.h>
using namespace std;

long long sum_of_largest(vector<int> values, int k) {
    nth_element(values.begin(), values.begin() + k, values.end(), greater<>());
    return accumulate(values.begin(), values.begin() + k, 0LL);
}

int main() {
    ios::sync_with_stdio(false);
    int a, b, n;
    cin >> a >> b >> n;
    vector<pair<int, int>> people(n);
    for (auto& [x, y] : people) cin >> x >> y;
    sort(people.begin(), people.end(),
         [](auto p, auto q) { return p.first - p.second > q.first - q.second; });
    vector<int> xs(n), ys(n);
    for (int i = 0; i < n; ++i) tie(xs[i], ys[i]) = people[i];
    long long best = 0;
    for (int cut = a; cut <= n - b; ++cut) {
        const long long programmers = sum_of_largest(vector<int>(xs.begin(), xs.begin() + cut), a);
        const long long artists = sum_of_largest(vector<int>(ys.begin() + cut, ys.end()), b);
        best = max(best, programmers + artists);
    }
    cout << best << '\n';
}
