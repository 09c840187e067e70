// Keeps the waiting squares on a stack, and so does not meet them in the order of distance.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string squares(m + 1, '#');
    for (string line; cin >> line;) squares += line + '#';
    squares.append(m + 1, '#');
    const int offset[] = {m + 1, -m - 1, 1, -1};
    const int start = squares.find('A'), goal = squares.find('B');
    vector<int> step_into(squares.size(), -1), pending{start};
    while (!pending.empty()) {
        const int at = pending.back();
        pending.pop_back();
        for (int step = 0; step < 4; ++step) {
            const int to = at + offset[step];
            if (exchange(squares[to], '#') == '#') continue;
            step_into[to] = step;
            pending.push_back(to);
        }
    }
    if (step_into[goal] == -1) {
        cout << "NO\n";
        return 0;
    }
    string path;
    for (int at = goal; at != start; at -= offset[step_into[at]]) path += "DURL"[step_into[at]];
    cout << "YES\n" << path.size() << '\n' << string(path.rbegin(), path.rend()) << '\n';
}
