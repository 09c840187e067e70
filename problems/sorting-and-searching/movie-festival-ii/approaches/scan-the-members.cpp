// The right greedy rule, but it looks at every member for each movie. O(n k).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> movies(n);
    for (auto& [end, start] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    vector<int> free_from(k);
    int watched = 0;
    for (const auto& [end, start] : movies) {
        int best = -1;
        for (int i = 0; i < k; ++i) {
            if (free_from[i] <= start && (best == -1 || free_from[i] > free_from[best])) best = i;
        }
        if (best == -1) continue;
        free_from[best] = end;
        ++watched;
    }
    cout << watched << '\n';
}
