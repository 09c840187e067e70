// Works out the only number of steps that could be right, and tests it by jumping. O((n + q) log
// n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, q;
    cin >> n >> q;
    vector<int> t(n + 1), entering(n + 1), peeled;
    for (int x = 1; x <= n; ++x) cin >> t[x], ++entering[t[x]];
    for (int x = 1; x <= n; ++x) {
        if (entering[x] == 0) peeled.push_back(x);
    }
    for (size_t i = 0; i < peeled.size(); ++i) {
        if (--entering[t[peeled[i]]] == 0) peeled.push_back(t[peeled[i]]);
    }
    // Every step raises the place by one, except the step that closes a cycle.
    vector<int> place(n + 1), length(n + 1), tail(n + 1);
    for (int x = 1; x <= n; ++x) {
        if (entering[x] == 0 || length[x] != 0) continue;
        int count = 1;
        for (int y = t[x]; y != x; y = t[y]) place[y] = count++;
        for (int y = x; length[y] == 0; y = t[y]) length[y] = count;
    }
    reverse(peeled.begin(), peeled.end());
    for (const int x : peeled) place[x] = place[t[x]] - 1, tail[x] = tail[t[x]] + 1;

    vector<int> at(q), goal(q), steps(q), doubled(n + 1);
    for (int i = 0; i < q; ++i) {
        int a, b;
        cin >> a >> b;
        at[i] = a, goal[i] = b;
        const int lap = length[b], rest = place[b] - place[a] - tail[a];
        steps[i] = lap == 0 ? max(0, tail[a] - tail[b]) : tail[a] + (rest % lap + lap) % lap;
    }
    for (int power = 1; power <= n; power *= 2) {
        for (int i = 0; i < q; ++i) {
            if (steps[i] & power) at[i] = t[at[i]];
        }
        for (int x = 1; x <= n; ++x) doubled[x] = t[t[x]];
        t.swap(doubled);
    }
    for (int i = 0; i < q; ++i) cout << (at[i] == goal[i] ? steps[i] : -1) << '\n';
}
