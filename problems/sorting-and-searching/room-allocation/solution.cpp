// Room Allocation: in order of arrival, reuse the room that is freed first, if it is free.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<tuple<int, int, int>> guests(n);
    for (int i = 0; i < n; ++i) {
        int arrival, departure;
        cin >> arrival >> departure;
        guests[i] = {arrival, departure, i};
    }
    sort(guests.begin(), guests.end());
    using Room = pair<int, int>;  // last departure and number
    priority_queue<Room, vector<Room>, greater<>> rooms;
    vector<int> room_of(n);
    for (const auto& [arrival, departure, guest] : guests) {
        if (!rooms.empty() && rooms.top().first < arrival) {
            room_of[guest] = rooms.top().second;
            rooms.pop();
        } else {
            room_of[guest] = rooms.size() + 1;
        }
        rooms.emplace(departure, room_of[guest]);
    }
    cout << rooms.size() << '\n';
    for (int i = 0; i < n; ++i) cout << room_of[i] << (i + 1 < n ? ' ' : '\n');
}
