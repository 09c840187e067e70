// Takes the movies from the shortest up, each if it overlaps none of those chosen.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> movies;  // length and start
    while (n--) {
        int start, end;
        cin >> start >> end;
        movies.emplace_back(end - start, start);
    }
    sort(movies.begin(), movies.end());
    map<int, int> start_by_end;
    for (const auto& [length, start] : movies) {
        const auto next = start_by_end.upper_bound(start);
        if (next == start_by_end.end() || next->second >= start + length)
            start_by_end[start + length] = start;
    }
    cout << start_by_end.size() << '\n';
}
