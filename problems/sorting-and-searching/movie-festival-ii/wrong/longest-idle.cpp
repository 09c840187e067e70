// Gives each movie to the member who has been free longest.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<pair<int, int>> movies(n);
    for (auto& [end, start] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    queue<int> free_from(deque<int>(k, 0));
    int watched = 0;
    for (const auto& [end, start] : movies) {
        if (free_from.front() > start) continue;
        free_from.pop();
        free_from.push(end);
        ++watched;
    }
    cout << watched << '\n';
}
