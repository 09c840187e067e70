// Longest Flight Route: the longest route from each city to n, by a memoised search. O(n + m).
#include <bits/stdc++.h>
using namespace std;

vector<vector<int>> flights;
vector<int> longest, go_to;  // longest is 0 where no route leads to n
vector<bool> known;

void work_out(int city) {
    known[city] = true;
    for (const int to : flights[city]) {
        if (!known[to]) work_out(to);
        if (longest[to] == 0 || longest[to] + 1 <= longest[city]) continue;
        longest[city] = longest[to] + 1;
        go_to[city] = to;
    }
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    flights.resize(n + 1);
    longest.resize(n + 1);
    go_to.resize(n + 1);
    known.resize(n + 1);
    while (m--) {
        int a, b;
        cin >> a >> b;
        flights[a].push_back(b);
    }
    longest[n] = 1;
    work_out(1);
    if (longest[1] == 0) {
        cout << "IMPOSSIBLE\n";
        return 0;
    }
    cout << longest[1] << '\n';
    for (int city = 1; city != n; city = go_to[city]) cout << city << ' ';
    cout << n << '\n';
}
