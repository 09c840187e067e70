// Brute force: tries every route that repeats no computer.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, steps;
bool joined[21][21];
vector<int> route{1}, best;

void extend() {
    toolkit::give_up_if(++steps > 300'000);
    if (route.back() == n && (best.empty() || route.size() < best.size())) best = route;
    for (int to = n; to >= 1; --to) {
        if (!joined[route.back()][to] || count(route.begin(), route.end(), to)) continue;
        route.push_back(to);
        extend();
        route.pop_back();
    }
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 20);
    for (int a, b; cin >> a >> b;) joined[a][b] = joined[b][a] = true;
    extend();
    cout << (best.empty() ? "IMPOSSIBLE" : to_string(best.size())) << '\n';
    for (const int computer : best) cout << computer << ' ';
}
