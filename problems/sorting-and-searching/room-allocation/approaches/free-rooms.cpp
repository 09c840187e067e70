// Sweeps over arrivals and departures, with a stack of the free rooms. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> events;  // twice the day, plus 1 for a departure; and the guest
    for (int i = 0; i < n; ++i) {
        int a, b;
        cin >> a >> b;
        events.emplace_back(2 * a, i);
        events.emplace_back(2 * b + 1, i);
    }
    sort(events.begin(), events.end());
    vector<int> room(n), vacant;
    int rooms = 0;
    for (const auto& [moment, guest] : events) {
        if (moment % 2 == 1) {
            vacant.push_back(room[guest]);
        } else if (vacant.empty()) {
            room[guest] = ++rooms;
        } else {
            room[guest] = vacant.back();
            vacant.pop_back();
        }
    }
    cout << rooms << '\n';
    for (const int number : room) cout << number << ' ';
    cout << '\n';
}
