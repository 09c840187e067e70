// For each kingdom, finds all that its first planet reaches and all that reaches it. O(n (n + m)).
#include <bits/stdc++.h>
using namespace std;

vector<int> edges[2][100'001];  // forwards and backwards
int seen_for[2][100'001], kingdom[100'001], kingdoms;

void search(int side, int planet) {
    if (exchange(seen_for[side][planet], kingdoms) == kingdoms) return;
    if (seen_for[1 - side][planet] == kingdoms) kingdom[planet] = kingdoms;
    for (const int next : edges[side][planet]) search(side, next);
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    while (m--) {
        int a, b;
        cin >> a >> b;
        edges[0][a].push_back(b);
        edges[1][b].push_back(a);
    }
    for (int planet = 1; planet <= n; ++planet) {
        if (kingdom[planet] != 0) continue;
        ++kingdoms;
        search(0, planet);
        search(1, planet);
    }
    cout << kingdoms << '\n';
    for (int planet = 1; planet <= n; ++planet)
        cout << kingdom[planet] << (planet < n ? ' ' : '\n');
}
