// Increasing Array Queries: sweep a leftwards with a stack of the running maximum's steps.
// O(n + q log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<long long> x(n + 1);
    vector<long long> prefix(n + 1), area(n + 2);  // area[i] sums the running maxima from i to n
    for (int i = 1; i <= n; ++i) {
        cin >> x[i];
        prefix[i] = prefix[i - 1] + x[i];
    }
    vector<vector<pair<int, int>>> starting(n + 1);  // b and the question's number
    for (int i = 0; i < q; ++i) {
        int a, b;
        cin >> a >> b;
        starting[a].emplace_back(b, i);
    }
    vector<long long> answers(q);
    vector<int> steps;  // the nearest is last
    for (int a = n; a >= 1; --a) {
        while (!steps.empty() && x[steps.back()] <= x[a]) steps.pop_back();
        const int next = steps.empty() ? n + 1 : steps.back();
        area[a] = x[a] * (next - a) + area[next];
        steps.push_back(a);
        for (const auto& [b, i] : starting[a]) {
            const int last = *lower_bound(steps.begin(), steps.end(), b, greater<>());
            const long long raised = area[a] - area[last] + x[last] * (b - last + 1);
            answers[i] = raised - (prefix[b] - prefix[a - 1]);
        }
    }
    for (const long long answer : answers) cout << answer << '\n';
}
