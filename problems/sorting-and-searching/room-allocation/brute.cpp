// Brute force: tries every allocation to one room, then to two, and so on.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n;
vector<int> a, b, room;

// Rooms are alike, so a guest tries only the first of those that are still unused.
bool allocate(int guest, int used, int rooms) {
    if (guest == n) return true;
    for (room[guest] = min(used + 1, rooms); room[guest] >= 1; --room[guest]) {
        bool clash = false;
        for (int i = 0; i < guest; ++i)
            clash |= room[i] == room[guest] && a[i] <= b[guest] && a[guest] <= b[i];
        if (!clash && allocate(guest + 1, max(used, room[guest]), rooms)) return true;
    }
    return false;
}

int main() {
    cin >> n;
    toolkit::give_up_if(n > 10);
    a = b = room = vector<int>(n);
    for (int i = 0; i < n; ++i) cin >> a[i] >> b[i];
    int rooms = 1;
    while (!allocate(0, 0, rooms)) ++rooms;
    cout << rooms << '\n';
    for (const int number : room) cout << number << ' ';
    cout << '\n';
}
