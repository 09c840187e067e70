// Movie Festival II: by earliest end, give each movie to the member freed last. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> movies(n);  // end and start, so that they sort by end
    for (auto& [end, start] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    multiset<int> free_from;
    while (k--) free_from.insert(free_from.end(), 0);
    int watched = 0;
    for (const auto& [end, start] : movies) {
        const auto busy = free_from.upper_bound(start);
        if (busy == free_from.begin()) continue;
        free_from.erase(prev(busy));
        free_from.insert(free_from.end(), end);  // the hint saves a search: no time is later
        ++watched;
    }
    cout << watched << '\n';
}
