// Brute force: tries every path from the start.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, end_y, end_x;
bool visited[21][21];
string steps;

bool search(int y, int x) {
    if (y < 1 || y > n || x < 1 || x > m || visited[y][x]) return false;
    if (y == end_y && x == end_x) return static_cast<int>(steps.size()) == n * m - 1;
    visited[y][x] = true;
    for (const char step : {'R', 'D', 'L', 'U'}) {
        steps += step;
        if (search(y + (step == 'D') - (step == 'U'), x + (step == 'R') - (step == 'L')))
            return true;
        steps.pop_back();
    }
    visited[y][x] = false;
    return false;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int y, x;
        cin >> n >> m >> y >> x >> end_y >> end_x;
        toolkit::give_up_if(n * m > 25 || max(n, m) > 20);
        memset(visited, 0, sizeof visited);
        steps.clear();
        cout << (search(y, x) ? "YES\n" + steps : "NO") << '\n';
    }
}
