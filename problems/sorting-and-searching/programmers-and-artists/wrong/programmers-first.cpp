// Hires the best programmers, and then the best artists among the rest.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int a, b, n;
    cin >> a >> b >> n;
    vector<pair<int, int>> people(n);
    for (auto& [x, y] : people) cin >> x >> y;
    sort(people.rbegin(), people.rend());
    sort(people.begin() + a, people.end(), [](auto p, auto q) { return p.second > q.second; });
    long long sum = 0;
    for (int i = 0; i < a + b; ++i) sum += i < a ? people[i].first : people[i].second;
    cout << sum << '\n';
}
