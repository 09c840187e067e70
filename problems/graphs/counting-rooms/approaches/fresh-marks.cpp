// Marks each room in a table of its own, and then walls up the marked squares. O((n m)^2).
#include <bits/stdc++.h>
using namespace std;

int n, m;
string squares;
vector<char> marked;

void mark(int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= m || squares[r * m + c] != '.') return;
    if (exchange(marked[r * m + c], true)) return;
    for (const int step : {-1, 1}) mark(r + step, c), mark(r, c + step);
}

int main() {
    cin >> n >> m;
    for (string line; cin >> line;) squares += line;
    int rooms = 0;
    for (int at = 0; at < n * m; ++at) {
        if (squares[at] != '.') continue;
        ++rooms;
        marked.assign(n * m, false);
        mark(at / m, at % m);
        for (int other = 0; other < n * m; ++other) {
            if (marked[other]) squares[other] = '#';
        }
    }
    cout << rooms << '\n';
}
