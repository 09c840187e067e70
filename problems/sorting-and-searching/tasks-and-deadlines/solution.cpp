// Tasks and Deadlines: the deadlines only add a constant, so do the shortest first. O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> durations(n);
    long long points = 0, now = 0;
    for (int& duration : durations) {
        int deadline;
        cin >> duration >> deadline;
        points += deadline;
    }
    sort(durations.begin(), durations.end());
    for (const int duration : durations) {
        now += duration;
        points -= now;
    }
    cout << points << '\n';
}
