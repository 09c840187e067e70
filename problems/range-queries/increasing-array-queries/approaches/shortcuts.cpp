// Hops to the next larger value, paying for the elements in between. In order of b, a hop that fits
// once always fits, so hops can be merged as in union-find. O((n + q) log(n + q)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1), prefix(n + 1), price(n + 1), answers(q);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    partial_sum(x.begin(), x.end(), prefix.begin());
    const auto flatten = [&](int a, int b) { return x[a] * (b - a) - (prefix[b] - prefix[a]); };
    vector<int> hop(n + 1);
    for (int i = n; i >= 1; --i) {
        hop[i] = i + 1;
        while (hop[i] <= n && x[hop[i]] <= x[i]) hop[i] = hop[hop[i]];
        price[i] = flatten(i, hop[i] - 1);
    }
    vector<array<int, 3>> questions;
    for (int i = 0, a, b; cin >> a >> b; ++i) questions.push_back({b, a, i});
    sort(questions.begin(), questions.end());
    for (auto [b, a, i] : questions) {
        for (; hop[a] <= b; a = hop[a]) {
            if (hop[hop[a]] <= b) {
                price[a] += price[hop[a]];
                hop[a] = hop[hop[a]];
            }
            answers[i] += price[a];
        }
        answers[i] += flatten(a, b);
    }
    for (const long long answer : answers) cout << answer << '\n';
}
