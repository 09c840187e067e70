// Brute force: for each question, follows every route that repeats no city.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, q, steps;
long long road[13][13], best;  // 0 is no road
bool on_route[13];

void drive(int city, int goal, long long length) {
    toolkit::give_up_if(++steps > 2'000'000);
    if (best != -1 && length >= best) return;
    if (city == goal) best = length;
    on_route[city] = true;
    for (int to = 1; to <= n; ++to) {
        if (road[city][to] != 0 && !on_route[to]) drive(to, goal, length + road[city][to]);
    }
    on_route[city] = false;
}

int main() {
    cin >> n >> m >> q;
    toolkit::give_up_if(n > 12);
    for (int a, b, c; m-- && cin >> a >> b >> c;) {
        if (road[a][b] == 0 || c < road[a][b]) road[a][b] = road[b][a] = c;
    }
    for (int a, b; cin >> a >> b;) {
        best = -1;
        drive(a, b, 0);
        cout << best << '\n';
    }
}
