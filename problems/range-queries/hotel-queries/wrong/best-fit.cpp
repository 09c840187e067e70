// Chooses the hotel with the fewest rooms that suffice, instead of the first.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    set<pair<int, int>> hotels;  // free rooms and number
    for (int i = 1, rooms; i <= n && cin >> rooms; ++i) hotels.emplace(rooms, i);
    for (int rooms; cin >> rooms;) {
        const auto fit = hotels.lower_bound({rooms, 0});
        cout << (fit == hotels.end() ? 0 : fit->second) << ' ';
        if (fit == hotels.end()) continue;
        hotels.emplace(fit->first - rooms, fit->second);
        hotels.erase(fit);
    }
    cout << '\n';
}
