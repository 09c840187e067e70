// Movie Festival Queries: binary lifting along the greedy choice of the next movie.
// O(T + (n + q) log n) for times up to T.
#include <bits/stdc++.h>
using namespace std;

constexpr int kLatest = 1'000'000;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<int> ending(n + 1, INT_MAX);  // movie n is a dummy that never ends
    vector<int> first(kLatest + 1, n);  // the earliest to end of those that start from this time on
    const auto offer = [&](int time, int movie) {
        if (ending[movie] < ending[first[time]]) first[time] = movie;
    };
    for (int i = 0; i < n; ++i) {
        int start;
        cin >> start >> ending[i];
        offer(start, i);
    }
    for (int time = kLatest - 1; time >= 1; --time) offer(time, first[time + 1]);
    const int levels = __lg(n) + 1;
    vector<vector<int>> jump(levels, vector<int>(n + 1, n));
    for (int i = 0; i < n; ++i) jump[0][i] = first[ending[i]];
    for (int k = 1; k < levels; ++k) {
        for (int i = 0; i < n; ++i) jump[k][i] = jump[k - 1][jump[k - 1][i]];
    }
    vector<int> movie(q), leave(q), watched(q);
    for (int i = 0; i < q; ++i) {
        int a;
        cin >> a >> leave[i];
        movie[i] = first[a];
    }
    for (int i = 0; i < q; ++i) watched[i] = ending[movie[i]] <= leave[i];
    // All the questions try one length of jump together, which keeps its row in the cache.
    for (int k = levels - 1; k >= 0; --k) {
        for (int i = 0; i < q; ++i) {
            const int reached = jump[k][movie[i]];
            if (ending[reached] > leave[i]) continue;
            movie[i] = reached;
            watched[i] += 1 << k;
        }
    }
    for (const int count : watched) cout << count << '\n';
}
