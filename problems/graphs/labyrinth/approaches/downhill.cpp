// Finds the distances to B, then walks downhill from A. Walls pad the map. O(n m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    string squares(m + 1, '#');
    for (string line; cin >> line;) squares += line + '#';
    squares.append(m + 1, '#');
    const int offset[] = {m + 1, -m - 1, 1, -1};
    vector<int> to_go(squares.size(), INT_MAX), order(1, squares.find('B'));
    to_go[order[0]] = 0;
    for (size_t i = 0; i < order.size(); ++i) {
        for (const int step : offset) {
            const int to = order[i] + step;
            if (squares[to] == '#' || to_go[to] != INT_MAX) continue;
            to_go[to] = to_go[order[i]] + 1;
            order.push_back(to);
        }
    }
    int at = squares.find('A');
    if (to_go[at] == INT_MAX) {
        cout << "NO\n";
        return 0;
    }
    cout << "YES\n" << to_go[at] << '\n';
    while (to_go[at] > 0) {
        int step = 0;
        while (to_go[at + offset[step]] >= to_go[at]) ++step;
        cout << "DURL"[step];
        at += offset[step];
    }
    cout << '\n';
}
