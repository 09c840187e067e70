// Sweeps b with a stack of suffix minima for each group of coins, and looks for a group's smallest
// coin only if the missing sum falls inside that group. O(30 (n + q log n)).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n + 1);
    for (int i = 1; i <= n; ++i) cin >> x[i];
    vector<vector<pair<int, int>>> ending(n + 1);
    for (int i = 0, a, b; cin >> a >> b; ++i) ending[b].emplace_back(a, i);
    vector<array<long long, 30>> total(n + 1);
    array<vector<int>, 30> minima;
    vector<long long> answers(q, 1);
    for (int b = 1; b <= n; ++b) {
        total[b] = total[b - 1];
        total[b][__lg(x[b])] += x[b];
        vector<int>& own = minima[__lg(x[b])];
        while (!own.empty() && x[own.back()] >= x[b]) own.pop_back();
        own.push_back(b);
        for (const auto& [a, i] : ending[b]) {
            long long& missing = answers[i];
            for (int bit = 0; bit < 30; ++bit) {
                const long long sum = total[b][bit] - total[a - 1][bit];
                if (sum > 0 && missing < 2LL << bit &&
                    x[*lower_bound(minima[bit].begin(), minima[bit].end(), a)] > missing) {
                    break;
                }
                missing += sum;
            }
        }
    }
    for (const long long answer : answers) cout << answer << '\n';
}
