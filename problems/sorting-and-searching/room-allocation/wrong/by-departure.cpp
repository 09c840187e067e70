// Takes the guests in order of departure, which is valid but may open too many rooms.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<int, 3>> guests(n);
    for (int i = 0; i < n; ++i) {
        cin >> guests[i][1] >> guests[i][0];
        guests[i][2] = i;
    }
    sort(guests.begin(), guests.end());
    multimap<int, int> rooms;
    vector<int> room(n);
    for (const auto& [b, a, guest] : guests) {
        const bool reuse = !rooms.empty() && rooms.begin()->first < a;
        room[guest] = reuse ? rooms.extract(rooms.begin()).mapped() : rooms.size() + 1;
        rooms.emplace(b, room[guest]);
    }
    cout << rooms.size() << '\n';
    for (const int number : room) cout << number << ' ';
    cout << '\n';
}
