// Hops from each time to the earliest end of a later movie. In order of b, a hop that fits once
// always fits, so hops can be merged as in union-find. O((T + q) log T) for times up to T.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> hop(1'000'001, INT_MAX), movies(hop.size(), 1), answers(q);
    for (int a, b; n-- > 0 && cin >> a >> b;) hop[a] = min(hop[a], b);
    for (int time = hop.size() - 2; time >= 1; --time) hop[time] = min(hop[time], hop[time + 1]);
    vector<array<int, 3>> questions;
    for (int i = 0, a, b; cin >> a >> b; ++i) questions.push_back({b, a, i});
    sort(questions.begin(), questions.end());
    for (auto [b, a, i] : questions) {
        for (; hop[a] <= b; a = hop[a]) {
            if (hop[hop[a]] <= b) {
                movies[a] += movies[hop[a]];
                hop[a] = hop[hop[a]];
            }
            answers[i] += movies[a];
        }
    }
    for (const int answer : answers) cout << answer << '\n';
}
