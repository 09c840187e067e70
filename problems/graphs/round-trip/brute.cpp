// Brute force: from every start, tries every route that repeats no city.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, steps;
bool joined[21][21];
vector<int> trip;

bool closes(int city) {
    toolkit::give_up_if(++steps > 300'000);
    trip.push_back(city);
    if (trip.size() >= 3 && joined[city][trip[0]]) return true;
    for (int to = 1; to <= n; ++to) {
        if (joined[city][to] && !count(trip.begin(), trip.end(), to) && closes(to)) return true;
    }
    trip.pop_back();
    return false;
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 20);
    for (int a, b; cin >> a >> b;) joined[a][b] = joined[b][a] = true;
    for (int start = n; start >= 1; --start) {
        if (!closes(start)) continue;
        cout << trip.size() + 1 << '\n';
        for (const int city : trip) cout << city << ' ';
        cout << start << '\n';
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
