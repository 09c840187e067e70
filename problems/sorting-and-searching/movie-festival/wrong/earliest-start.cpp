// Always watches the possible movie that starts first.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> movies(n);
    for (auto& [start, end] : movies) cin >> start >> end;
    sort(movies.begin(), movies.end());
    int watched = 0, free_from = 0;
    for (const auto& [start, end] : movies) {
        if (start < free_from) continue;
        ++watched;
        free_from = end;
    }
    cout << watched << '\n';
}
