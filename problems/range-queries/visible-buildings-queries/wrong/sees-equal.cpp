// Sees a building behind one of the same height.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> h(n + 1);
    for (int i = 1; i <= n; ++i) cin >> h[i];
    vector<vector<pair<int, int>>> starting(n + 1);  // b and the question's number
    for (int i = 0; i < q; ++i) {
        int a, b;
        cin >> a >> b;
        starting[a].emplace_back(b, i);
    }
    vector<int> visible, answers(q);  // the nearest visible position is last
    for (int a = n; a >= 1; --a) {
        while (!visible.empty() && h[visible.back()] < h[a]) visible.pop_back();
        visible.push_back(a);
        for (const auto& [b, i] : starting[a]) {
            answers[i] = upper_bound(visible.rbegin(), visible.rend(), b) - visible.rbegin();
        }
    }
    for (const int answer : answers) cout << answer << '\n';
}
