// Breadth-first search in which each waiting square carries its whole path. O((n m)^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string squares(m + 1, '#');
    for (string line; cin >> line;) squares += line + '#';
    squares.append(m + 1, '#');
    const int offset[] = {m + 1, -m - 1, 1, -1}, goal = squares.find('B');
    queue<pair<int, string>> waiting;
    for (waiting.emplace(squares.find('A'), ""); !waiting.empty(); waiting.pop()) {
        const auto& [at, path] = waiting.front();
        if (at == goal) {
            cout << "YES\n" << path.size() << '\n' << path << '\n';
            return 0;
        }
        for (int step = 0; step < 4; ++step) {
            const int to = at + offset[step];
            if (exchange(squares[to], '#') != '#') waiting.emplace(to, path + "DURL"[step]);
        }
    }
    cout << "NO\n";
}
