// Movie Festival: always watch the possible movie that ends first. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> movies(n);  // end and start, so that they sort by end
    for (auto& [end, start] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    int watched = 0, free_from = 0;
    for (const auto& [end, start] : movies) {
        if (start < free_from) continue;
        ++watched;
        free_from = end;
    }
    cout << watched << '\n';
}
