// Answers each question when a walk in preorder reaches its employee. O(n + q).
#include <bits/stdc++.h>

#include "euler_tour.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<vector<int>> children(n);
    for (int v = 1; v < n; ++v) {
        int boss;
        cin >> boss;
        children[boss - 1].push_back(v);
    }
    vector<int> levels(q), last_question(n, -1), earlier(q), answer(q), path(n);
    for (int i = 0; i < q; ++i) {
        int x;
        cin >> x >> levels[i];
        earlier[i] = exchange(last_question[x - 1], i);
    }
    const rt::EulerTour tour = rt::euler_tour(children);
    for (const int v : tour.preorder) {
        const int depth = tour.depth[v];
        path[depth] = v + 1;
        for (int i = last_question[v]; i != -1; i = earlier[i]) {
            answer[i] = levels[i] <= depth ? path[depth - levels[i]] : -1;
        }
    }
    for (const int employee : answer) cout << employee << '\n';
}
