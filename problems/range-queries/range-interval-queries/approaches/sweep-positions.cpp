// Sweeps along the array, and counts the values passed so far by their rank. O((n + q) log(n + q)).
#include <bits/stdc++.h>

#include "fenwick.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> x(n);
    for (int& value : x) cin >> value;
    vector<int> sorted = x;
    sort(sorted.begin(), sorted.end());
    const auto below = [&](int value) {  // a binary search without unpredictable branches
        int first = 0;
        for (int length = n; length > 1; length -= length / 2) {
            first += (sorted[first + length / 2] < value) * (length / 2);
        }
        return first + (sorted[first] < value);
    };
    vector<pair<int, int>> ranks(q);
    vector<int> last_end(n + 1, -1),
        previous_end(2 * q);  // lists of the range ends at each position
    for (int i = 0, a, b, c, d; cin >> a >> b >> c >> d; ++i) {
        ranks[i] = {below(c), below(d + 1)};
        previous_end[2 * i] = exchange(last_end[a - 1], 2 * i);
        previous_end[2 * i + 1] = exchange(last_end[b], 2 * i + 1);
    }
    for (int& value : x) value = below(value);
    rt::Fenwick<int> passed(n);
    vector<int> answers(q);
    for (int i = 1; i <= n; ++i) {
        passed.add(x[i - 1], 1);
        for (int end = last_end[i]; end >= 0; end = previous_end[end]) {
            const auto [low, high] = ranks[end / 2];
            answers[end / 2] += (end % 2 ? 1 : -1) * passed.sum(low, high);
        }
    }
    for (const int answer : answers) cout << answer << '\n';
}
