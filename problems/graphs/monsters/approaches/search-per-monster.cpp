// A whole search from each monster, and one from you. O((n m)^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string squares(m + 1, '#');
    for (string line; cin >> line;) squares += line + '#';
    squares.append(m + 1, '#');
    const int offset[] = {m + 1, -m - 1, 1, -1}, total = squares.size();
    vector<int> step_into(total), theirs(total, INT_MAX);
    const auto distances_from = [&](int source) {
        vector<int> steps(total, INT_MAX), order{source};
        steps[source] = 0;
        for (size_t i = 0; i < order.size(); ++i) {
            for (int step = 0; step < 4; ++step) {
                const int to = order[i] + offset[step];
                if (squares[to] == '#' || steps[to] != INT_MAX) continue;
                steps[to] = steps[order[i]] + 1;
                step_into[to] = step;
                order.push_back(to);
            }
        }
        return steps;
    };
    for (int monster = 0; monster < total; ++monster) {
        if (squares[monster] != 'M') continue;
        const vector<int> steps = distances_from(monster);
        for (int at = 0; at < total; ++at) theirs[at] = min(theirs[at], steps[at]);
    }
    const vector<int> yours = distances_from(squares.find('A'));
    for (int goal = 0; goal < total; ++goal) {
        const int r = goal / (m + 1), c = goal % (m + 1);
        if (yours[goal] >= theirs[goal] || (r > 1 && r < n && c > 0 && c < m - 1)) continue;
        string path;
        for (int at = goal; yours[at] > 0; at -= offset[step_into[at]])
            path += "DURL"[step_into[at]];
        cout << "YES\n" << path.size() << '\n' << string(path.rbegin(), path.rend()) << '\n';
        return 0;
    }
    cout << "NO\n";
}
