// Gives each arriving guest the first free room. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<array<int, 3>> guests(n);
    for (int i = 0; i < n; ++i) {
        cin >> guests[i][0] >> guests[i][1];
        guests[i][2] = i;
    }
    sort(guests.begin(), guests.end());
    vector<int> room(n), taken_until(n + 1);
    for (const auto& [a, b, guest] : guests) {
        int number = 1;
        while (taken_until[number] >= a) ++number;
        taken_until[number] = b;
        room[guest] = number;
    }
    cout << *max_element(room.begin(), room.end()) << '\n';
    for (const int number : room) cout << number << ' ';
    cout << '\n';
}
