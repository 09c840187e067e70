// In order of start, most[i] is the answer for the movies from i on. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> movies(n);
    for (auto& [start, end] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    vector<int> most(n + 1);
    for (int i = n - 1; i >= 0; --i) {
        const auto next = lower_bound(movies.begin(), movies.end(), pair{movies[i].second, 0});
        most[i] = max(most[i + 1], 1 + most[next - movies.begin()]);
    }
    cout << most[0] << '\n';
}
