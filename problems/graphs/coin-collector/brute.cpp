// Brute force: explores every pair of a room and a set of emptied rooms. O(2^n (n + m)).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

constexpr int kMostRooms = 14;
vector<int> tunnels[kMostRooms];
int coins[kMostRooms];
bool seen[kMostRooms][1 << kMostRooms];
long long best;

void enter(int room, int emptied, long long total) {
    if (!(emptied >> room & 1)) total += coins[room];
    emptied |= 1 << room;
    if (exchange(seen[room][emptied], true)) return;
    best = max(best, total);
    for (const int next : tunnels[room]) enter(next, emptied, total);
}

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(n > kMostRooms || m > 200);
    for (int room = 0; room < n; ++room) cin >> coins[room];
    while (m--) {
        int a, b;
        cin >> a >> b;
        tunnels[a - 1].push_back(b - 1);
    }
    for (int room = 0; room < n; ++room) enter(room, 0, 0);
    cout << best << '\n';
}
