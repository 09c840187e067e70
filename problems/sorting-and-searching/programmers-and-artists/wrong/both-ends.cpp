// Sorts by x - y, and hires the first a and the last b.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int a, b, n;
    cin >> a >> b >> n;
    vector<pair<int, int>> people(n);
    for (auto& [x, y] : people) cin >> x >> y;
    sort(people.begin(), people.end(),
         [](auto p, auto q) { return p.first - p.second > q.first - q.second; });
    long long sum = 0;
    for (int i = 0; i < a; ++i) sum += people[i].first;
    for (int i = n - b; i < n; ++i) sum += people[i].second;
    cout << sum << '\n';
}
