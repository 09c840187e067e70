// Brute force: follows every route that goes round at most one cycle.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m;
vector<pair<int, int>> tunnels[13];
optional<long long> score_at[13];  // for the rooms on the present route
long long best = LLONG_MIN;
bool endless;

bool reaches_end(int room, int& seen) {
    if (seen >> room & 1) return false;
    seen |= 1 << room;
    for (const auto& [to, value] : tunnels[room]) {
        if (reaches_end(to, seen)) return true;
    }
    return room == n;
}

void play(int room, long long score) {
    if (score_at[room]) {
        int seen = 0;
        if (score > *score_at[room] && reaches_end(room, seen)) endless = true;
        return;
    }
    if (room == n) best = max(best, score);
    score_at[room] = score;
    for (const auto& [to, value] : tunnels[room]) play(to, score + value);
    score_at[room].reset();
}

int main() {
    cin >> n >> m;
    toolkit::give_up_if(n > 12 || m > 30);
    for (int a, b, x; cin >> a >> b >> x;) tunnels[a].emplace_back(b, x);
    play(1, 0);
    cout << (endless ? -1 : best) << '\n';
}
