// Restaurant Customers: sweep over the arrivals and departures in order of time. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<pair<int, int>> events;  // time and change
    while (n--) {
        int arrival, departure;
        cin >> arrival >> departure;
        events.emplace_back(arrival, 1);
        events.emplace_back(departure, -1);
    }
    sort(events.begin(), events.end());
    int present = 0, most = 0;
    for (const auto& [time, change] : events) {
        present += change;
        most = max(most, present);
    }
    cout << most << '\n';
}
