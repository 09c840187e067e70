// Adds up the skills in 32 bits.
#include <bits/stdc++.h>
using namespace std;

vector<unsigned> best_sums(const vector<int>& values, size_t k) {
    priority_queue<int, vector<int>, greater<>> hired;
    vector<unsigned> sums{0};
    for (const int value : values) {
        hired.push(value);
        sums.push_back(sums.back() + value);
        if (hired.size() > k) {
            sums.back() -= hired.top();
            hired.pop();
        }
    }
    return sums;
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
    for (int i = 0; i < n; ++i) tie(xs[i], ys[n - 1 - i]) = people[i];
    const auto programmers = best_sums(xs, a), artists = best_sums(ys, b);
    unsigned best = 0;
    for (int cut = a; cut <= n - b; ++cut) best = max(best, programmers[cut] + artists[n - cut]);
    cout << best << '\n';
}
