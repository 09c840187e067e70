// Lets you move before the monsters, and so onto squares that they reach at the same moment.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string squares(m + 1, '#');
    for (string line; cin >> line;) squares += line + '#';
    squares.append(m + 1, '#');
    const int offset[] = {m + 1, -m - 1, 1, -1};
    const string letters = "DURL";
    vector<int> order(1, squares.find('A'));
    for (size_t at = 0; at < squares.size(); ++at) {
        if (squares[at] == 'M') order.push_back(at);
    }
    for (size_t i = 0; i < order.size(); ++i) {
        int at = order[i];
        const int r = at / (m + 1), c = at % (m + 1);
        if (squares[at] != 'M' && (r == 1 || r == n || c == 0 || c == m - 1)) {
            string path;
            for (; squares[at] != 'A'; at -= offset[letters.find(squares[at])]) path += squares[at];
            cout << "YES\n" << path.size() << '\n' << string(path.rbegin(), path.rend()) << '\n';
            return 0;
        }
        for (int step = 0; step < 4; ++step) {
            if (squares[at + offset[step]] != '.') continue;
            squares[at + offset[step]] = squares[at] == 'M' ? 'M' : letters[step];
            order.push_back(at + offset[step]);
        }
    }
    cout << "NO\n";
}
