// Compares your distances with the monsters', and takes the last border square that you win. O(n
// m).
#include <bits/stdc++.h>
using namespace std;

int n, m;
string squares;  // padded with walls

vector<int> distances_from(char who) {
    vector<int> steps(squares.size(), INT_MAX), order;
    for (size_t at = 0; at < squares.size(); ++at) {
        if (squares[at] == who) steps[at] = 0, order.push_back(at);
    }
    for (size_t i = 0; i < order.size(); ++i) {
        for (const int offset : {m + 1, -m - 1, 1, -1}) {
            const int to = order[i] + offset;
            if (squares[to] == '#' || steps[to] != INT_MAX) continue;
            steps[to] = steps[order[i]] + 1;
            order.push_back(to);
        }
    }
    return steps;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    squares.assign(m + 1, '#');
    for (string line; cin >> line;) squares += line + '#';
    squares.append(m + 1, '#');
    const vector<int> yours = distances_from('A'), theirs = distances_from('M');
    int at = -1;
    for (int r = 1; r <= n; ++r) {
        for (int c = 0; c < m; ++c) {
            const bool border = r == 1 || r == n || c == 0 || c == m - 1;
            if (border && yours[r * (m + 1) + c] < theirs[r * (m + 1) + c]) at = r * (m + 1) + c;
        }
    }
    if (at == -1) {
        cout << "NO\n";
        return 0;
    }
    const int offset[] = {m + 1, -m - 1, 1, -1};
    string path(yours[at], ' ');
    while (yours[at] > 0) {
        int step = 0;
        while (yours[at - offset[step]] >= yours[at]) ++step;
        at -= offset[step];
        path[yours[at]] = "DURL"[step];
    }
    cout << "YES\n" << path.size() << '\n' << path << '\n';
}
