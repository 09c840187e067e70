// Splits each question at its roundest index, and runs Kadane's algorithm outwards from every such
// index, one block size at a time. O((n + q) log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(1 << 18), answers(q);
    for (int i = 0; i < n; ++i) cin >> x[i];
    vector<vector<array<int, 3>>> at_level(18);  // first index, last index and question
    for (int i = 0, a, b; cin >> a >> b; ++i) {
        if (a == b) answers[i] = max(x[a - 1], 0LL);
        if (a < b) at_level[__lg((a - 1) ^ (b - 1))].push_back({a - 1, b - 1, i});
    }
    // Between the middle and each index: the best subarray, and the best that touches the middle.
    vector<long long> inside(x.size()), touching(x.size());
    for (int level = 0; level < 18; ++level) {
        const int half = 1 << level;
        for (int middle = half; middle < n; middle += 2 * half) {
            for (const int step : {-1, 1}) {
                long long sum = 0, run = 0, best = 0, reach = 0;
                for (int i = middle - (step < 0), left = half; left > 0; i += step, --left) {
                    run = max(run + x[i], 0LL);
                    inside[i] = best = max(best, run);
                    touching[i] = reach = max(reach, sum += x[i]);
                }
            }
        }
        for (const auto& [first, last, i] : at_level[level]) {
            answers[i] = max({inside[first], inside[last], touching[first] + touching[last]});
        }
    }
    for (const long long answer : answers) cout << answer << '\n';
}
