// Brute force: plays the k days move by move, in every way that repeats no room within a day.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int n, m, k, least = INT_MAX;
int from[18], to[18];
bool used[18];
vector<vector<int>> days = {{1}}, best;

// Each day leaves room 1 by a later teleporter than the day before, as their order is free.
void play(int coins, int first_exit) {
    const int room = days.back().back();
    if (room == n && ssize(days) < k) {
        days.emplace_back(1, 1);
        play(coins, first_exit);
        days.pop_back();
    } else if (room == n && coins < least) {
        least = coins;
        best = days;
    }
    for (int i = room == 1 ? first_exit : 0; i < m && room != n; ++i) {
        if (used[i] || from[i] != room || count(days.back().begin(), days.back().end(), to[i]))
            continue;
        used[i] = true;
        days.back().push_back(to[i]);
        play(coins + 1, room == 1 ? i : first_exit);
        days.back().pop_back();
        used[i] = false;
    }
}

int main() {
    cin >> n >> m >> k;
    toolkit::give_up_if(m > 18);
    for (int i = 0; i < m; ++i) cin >> from[i] >> to[i];
    play(0, 0);
    cout << (best.empty() ? -1 : least) << '\n';
    for (const vector<int>& route : best) {
        cout << route.size() << '\n';
        for (const int room : route) cout << room << (room == n ? '\n' : ' ');
    }
}
