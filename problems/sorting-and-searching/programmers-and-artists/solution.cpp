// Programmers and Artists: by x - y, the programmers all come before the artists. O(n log n).
#include <bits/stdc++.h>
using namespace std;

// For each prefix, the sum of its k largest values, or of all if it has fewer.
vector<long long> best_sums(const vector<int>& values, size_t k) {
    priority_queue<int, vector<int>, greater<>> hired;
    vector<long long> sums{0};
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
    long long best = 0;
    for (int cut = a; cut <= n - b; ++cut) best = max(best, programmers[cut] + artists[n - cut]);
    cout << best << '\n';
}
